// JupyterLite saves a copy of each notebook that is run, and shows that copy from then on. So that
// corrections arrive, this drops a copy that is out of date and was never edited. See site.py.
function dropStaleCopies(stamp, editions) {
  const isStale = (notebook, edition) => {
    const { version, cells, edition: had } = notebook?.metadata?.[stamp] ?? {};
    if (version !== 1 || had === edition) return false;
    const written = notebook.cells.map((it) => [it.source].flat().join("")).filter((it) => it.trim());
    return JSON.stringify(written) === JSON.stringify(cells);
  };
  const opening = indexedDB.open(`JupyterLite Storage - ${new URL("..", location).pathname}`);
  opening.onupgradeneeded = () => opening.transaction.abort(); // a first visit: it is JupyterLite's to make
  opening.onsuccess = () => {
    const database = opening.result;
    if (database.objectStoreNames.contains("files")) {
      const files = database.transaction("files", "readwrite").objectStore("files");
      for (const [path, edition] of Object.entries(editions)) {
        files.get(path).onsuccess = ({ target }) => isStale(target.result?.content, edition) && files.delete(path);
      }
    }
    database.close();
  };
}
