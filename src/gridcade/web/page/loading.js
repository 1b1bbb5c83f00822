// Starts Python, with the page's archive unpacked in `root`. `report` gets a share from 0 to 1.
const RUNTIME_BYTES = 17e6; // About, once unpacked.

async function startPython(root, report) {
  const { base, packages } = document.body.dataset;
  const indexURL = new URL(base, location.href).href;
  const plainFetch = fetch;
  let received = 0;

  async function count(response) {
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; ) {
      received += part.value.length;
      report(Math.min(1, received / RUNTIME_BYTES));
    }
  }

  // Pyodide reports no progress, and waits for ever for a download that has failed.
  const failure = new Promise((_, reject) => {
    window.fetch = async (address, ...rest) => {
      const lost = () => reject(new Error(`${address} did not arrive.`));
      const response = await plainFetch(address, ...rest).catch(lost);
      response?.ok ? count(response.clone()).catch(lost) : lost();
      return response;
    };
  });
  try {
    const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
    const loading = loadPyodide({ indexURL, packages: packages.split(" ") });
    const archive = atob(document.getElementById("archive").textContent); // While it downloads.
    const bytes = Uint8Array.from(archive, (letter) => letter.charCodeAt(0));
    const python = await Promise.race([loading, failure]);
    python.unpackArchive(bytes, "zip", { extractDir: root });
    python.pyimport("sys").path.insert(0, root);
    return python;
  } finally {
    window.fetch = plainFetch;
  }
}
