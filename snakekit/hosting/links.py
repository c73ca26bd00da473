"""Links that open a notebook from a git repository, on Binder or on a class's JupyterHub."""

import re
from pathlib import PurePosixPath, PureWindowsPath
from urllib.parse import quote, urlencode, urlsplit

from snakekit.hosting.lessons import FIRST_LESSON

# Where the project is published. A test keeps the README's badge in step with it.
REPOSITORY = "https://github.com/YOUR-ACCOUNT/snakekit"

FIRST_NOTEBOOK = f"lessons/{FIRST_LESSON}"

# mybinder.org sends each launch to one of its hosts at random, and a browser keeps work apart for
# each. So a link names one host. The second link, for when that is down, goes to any that is up.
ANY_BINDER = "https://mybinder.org"
BINDER = "https://2i2c.mybinder.org"


class LinkError(ValueError):
    """An address or path from which no working link can be made."""


def folder_for(language: str, usual: str) -> str:
    """Return where a repository's lessons are on Binder. `usual` is the language of its course."""
    return "lessons" if language == usual else f"lessons-{language}"


def repository_url(typed: str) -> str:
    """Return a repository's https address, from any form that its host offers to copy."""
    address = re.sub(r"^(?:ssh://)?git@([^:/]+)[:/]", r"https://\1/", typed.strip())
    if re.fullmatch(r"[\w-]+/[\w.-]+", address):
        address = f"github.com/{address}"
    url = urlsplit(web_address(address))
    host, path = url.netloc.lower().removeprefix("www."), url.path.strip("/").removesuffix(".git")
    parts = path.split("/")
    if not path or "-" in parts or (host == "github.com" and len(parts) != 2):
        raise LinkError(
            f"{typed} is not the address of a repository, such as {REPOSITORY}. "
            "Give a branch with --branch and a file with --notebook."
        )
    return f"{'https' if host == 'github.com' else url.scheme}://{host}/{path}"


def web_address(typed: str) -> str:
    """Return `typed` with https:// before it if it had none. Refuse what is unfit to hand out."""
    address = typed if "://" in typed else f"https://{typed}"
    if re.match(r"\w+://[^/]*@", address):
        raise LinkError("The address holds a name or token before an @. Students would see it.")
    if not re.fullmatch(r"https?://\w[\w.-]*(:\d+)?([/?#]\S*)?", address):
        raise LinkError(f"{typed} is not a web address.")
    return address


def notebook_path(typed: str) -> PurePosixPath:
    """Return a path inside a repository, whichever slashes it was typed with."""
    path = PureWindowsPath(typed)
    if path.anchor or ".." in path.parts:
        raise LinkError(f"Give the path from the top of the repository, such as {FIRST_NOTEBOOK}.")
    return PurePosixPath(path.as_posix())


def binder_link(
    repository: str = REPOSITORY,
    notebook: str = FIRST_NOTEBOOK,
    branch: str | None = None,
    environment: str | None = None,
    binder: str = BINDER,
) -> str:
    """Link to `notebook` on Binder, which builds the binder/ of `environment` or `repository`."""
    if environment:
        built, page = binder_spec(environment, None), pull_page(repository, notebook, branch)
    else:
        built, page = binder_spec(repository, branch), lab_page(notebook_path(notebook))
    return f"{web_address(binder.strip()).rstrip('/')}/v2/{built}?{urlencode({'urlpath': page})}"


def hub_link(hub: str, repository: str, notebook: str, branch: str | None = None) -> str:
    """Link that pulls `repository` into a student's folder on `hub`, and opens `notebook`."""
    # People copy the address from their own session, which goes on with /user/NAME/... or /hub/...
    url = urlsplit(web_address(hub.strip()))
    prefix = re.sub(r"/(hub|user)(/.*)?$", "", url.path).rstrip("/")
    page = pull_page(repository, notebook, branch)
    return f"{url.scheme}://{url.netloc}{prefix}/hub/user-redirect/{page}"


def second_link(link: str) -> str | None:
    """Return the same launch on any host of mybinder.org, if `link` is to one of them."""
    url = urlsplit(link)
    federation = urlsplit(ANY_BINDER).netloc
    if not url.netloc.lower().endswith(f".{federation}"):
        return None
    return url._replace(netloc=federation).geturl()


def badge(link: str) -> str:
    """Return the Markdown for a "launch binder" badge, with the second link beside it."""
    markdown = f"[![Launch on Binder]({ANY_BINDER}/badge_logo.svg)]({link})"
    if second := second_link(link):
        markdown += f" (if it is down, use [the second link]({second}))"
    return markdown


def binder_spec(repository: str, branch: str | None) -> str:
    url, ref = repository_url(repository), quote(branch or "HEAD", safe="")
    if url.startswith("https://github.com/"):
        return f"gh{urlsplit(url).path}/{ref}"
    return f"git/{quote(url, safe='')}/{ref}"


def pull_page(repository: str, notebook: str, branch: str | None) -> str:
    """nbgitpuller's page. It clones into a folder that has the repository's name."""
    url = repository_url(repository)
    query = {"repo": url, "urlpath": lab_page(url.rpartition("/")[2] / notebook_path(notebook))}
    if branch:
        query["branch"] = branch
    return f"git-pull?{urlencode(query)}"


def lab_page(path: PurePosixPath) -> str:
    return f"lab/tree/{quote(str(path))}"
