// The dialog that offers to bring back, or to forget, the work that the browser has kept.
import * as shelf from "./shelf.js";
import { counted, locale, words } from "./words.js";

const MOST_NAMES = 3;

// `asked` is whether the learner chose this from the menu, which also lists this launch's copy.
export async function offer(lab, keeper, asked) {
  const { Dialog, showDialog, showErrorMessage } = lab;
  const isEarlier = (record) => record.launch !== keeper.launch;
  const records = (await shelf.all())
    .filter((record) => record.files.length && (asked || isEarlier(record)))
    .sort((a, b) => lastWorkedOn(b) - lastWorkedOn(a));
  if (!records.length) {
    const buttons = [Dialog.okButton()];
    if (asked) await showDialog({ title: words.noneKept, buttons });
    return;
  }
  const forget = Dialog.createButton({
    label: words.forget,
    accept: true, // or the dialog would not say which was chosen
    actions: ["forget"],
    displayType: "warn",
  });
  const bring = Dialog.okButton({ label: words.bring });
  const { button, value: chosen } = await showDialog({
    title: asked ? words.kept : words.offer,
    body: chooser(lab, records, isEarlier),
    buttons: [forget, Dialog.cancelButton({ label: words.notNow }), bring],
  });
  if (!button.accept || !chosen.length) return;
  if (button.actions.includes("forget")) {
    if (await isSure(lab, chosen, chosen.every(isEarlier))) {
      for (const record of chosen) await shelf.forget(record.launch);
    }
    if (!asked) await offer(lab, keeper, false);
  } else {
    await keeper.bringBack(chosen).catch((error) => {
      return showErrorMessage(words.failed, `${words.tryAgain} ${error.message}`);
    });
  }
}

async function isSure({ Dialog, showDialog }, records, areEarlier) {
  const warning = areEarlier ? words.forgetEarlier : words.forgetCurrent;
  const files = contentsOf(records.flatMap((record) => record.files));
  const { button } = await showDialog({
    title: words.sure,
    body: warning.replace("{files}", () => files),
    buttons: [Dialog.cancelButton({ label: words.keep }), Dialog.warnButton({ label: words.forget })],
    defaultButton: 0,
  });
  return button.accept;
}

function chooser({ Widget }, records, isEarlier) {
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  // No one copy need have all the work, as after "Not now", so each starts out chosen.
  const boxes = records.map(() => make("input", { type: "checkbox", checked: true, style: "all: revert" }));
  const choices = records.map((record, index) =>
    make(
      "label",
      { style: "display: flex; gap: 8px; margin: 10px 0 0" },
      records.length > 1 ? boxes[index] : "",
      make(
        "span",
        {},
        make("b", {}, isEarlier(record) ? dateOf(record) : words.current),
        make("div", {}, contentsOf(record.files)),
      ),
    ),
  );
  const node = make("div", { style: "max-width: 34em; line-height: 1.5; margin-bottom: 12px" }, words.introduction, ...choices);
  const getValue = () => records.filter((_, index) => boxes[index].checked);
  return Object.assign(new Widget({ node }), { getValue });
}

const lastWorkedOn = (record) => Math.max(...record.files.map((file) => file.modified));

const dateOf = (record) =>
  new Date(lastWorkedOn(record) * 1000).toLocaleString(locale(), { dateStyle: "full", timeStyle: "short" });

// Such as "01-array.ipynb, 00-play.ipynb and 4 saved answers".
function contentsOf(files) {
  const newestFirst = files.toSorted((a, b) => b.modified - a.modified);
  const paths = [...new Set(newestFirst.map((file) => `/${file.path}`))];
  const names = paths.filter((path) => !path.includes("/my_snake/")).map((p) => p.split("/").pop());
  const answers = paths.filter((path) => /\/my_snake\/(?!(.*\/)?earlier\/).*\.py$/.test(path));
  const others = names.length - MOST_NAMES;
  return new Intl.ListFormat(locale()).format([
    ...names.slice(0, MOST_NAMES),
    ...(others > 0 ? [counted(words.moreFiles, others)] : []),
    ...(answers.length ? [counted(words.answers, answers.length)] : []),
  ]);
}
