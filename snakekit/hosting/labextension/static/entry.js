// What JupyterLab asks of a prebuilt extension: a container that is given the modules that the
// page shares, and that gives back plugins. A bundler would write this file.
{
  const folder = document.currentScript.src;
  const ours = (file) => import(new URL(file, folder));
  let scope;

  const shared = async (name) => {
    const [module] = Object.values(scope[name]);
    return (await module.get())();
  };

  const makePlugin = async () => {
    const names = ["apputils", "coreutils", "mainmenu", "services"].map((n) => `@jupyterlab/${n}`);
    const lab = Object.assign({}, ...(await Promise.all([...names, "@lumino/widgets"].map(shared))));
    const { Documents } = await ours("documents.js");
    return {
      id: "snakekit:work",
      autoStart: true,
      optional: [lab.IMainMenu],
      activate(app, menu) {
        const documents = new Documents(app, lab);
        window.snakekitDocuments = documents; // for exercises/transfer.js
        const launch = lab.PageConfig.getOption("snakekitLaunch"); // from hosting/keeping.py
        if (launch) ours("keeping.js").then((it) => it.start({ lab, app, menu, documents, launch }));
      },
    };
  };

  (window._JUPYTERLAB ??= {}).snakekit = {
    init: (given) => void (scope = given),
    get: async () => {
      const plugin = await makePlugin();
      return () => ({ __esModule: true, default: plugin });
    },
  };
}
