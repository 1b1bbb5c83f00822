// Mirrors the score folder in localStorage, a key for each file. Unlike IndexedDB, that is written
// at once, so it still works while a tab is closing.
function makeStore(FS, folder, name, onBlocked) {
  const prefix = `gridcade:${name}:`;
  const stamps = new Map();
  const stampOf = (path) => `${+FS.stat(path).mtime} ${FS.stat(path).size}`;
  let warned = false;

  function* filesIn(place) {
    for (const entry of FS.readdir(place).filter((entry) => !entry.startsWith("."))) {
      const path = `${place}/${entry}`;
      yield* FS.isDir(FS.stat(path).mode) ? filesIn(path) : [path];
    }
  }

  function restore(key, text) {
    if (!key?.startsWith(`${prefix}${folder}/`)) return;
    const path = key.slice(prefix.length);
    if (text === null) {
      if (stamps.delete(path)) FS.unlink(path);
      return;
    }
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, Uint8Array.from(text, (letter) => letter.charCodeAt(0)));
    stamps.set(path, stampOf(path));
  }

  function save() {
    const paths = [...filesIn(folder)];
    for (const path of paths.filter((path) => stamps.get(path) !== stampOf(path))) {
      stamps.set(path, stampOf(path));
      const letters = Array.from(FS.readFile(path), (byte) => String.fromCharCode(byte));
      localStorage.setItem(prefix + path, letters.join(""));
    }
    for (const path of [...stamps.keys()].filter((path) => !paths.includes(path))) {
      stamps.delete(path);
      localStorage.removeItem(prefix + path);
    }
  }

  function ifAllowed(work) {
    try {
      work();
    } catch {
      if (!warned) onBlocked();
      warned = true;
    }
  }

  FS.mkdirTree(folder);
  ifAllowed(() => Object.entries(localStorage).forEach(([key, text]) => restore(key, text)));
  // Another tab's scores come in, or this tab would write its older ones over them.
  addEventListener("storage", (event) => ifAllowed(() => restore(event.key, event.newValue)));
  return { save: () => ifAllowed(save) };
}
