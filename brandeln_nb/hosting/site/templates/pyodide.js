// Loads Pyodide from a web server that knows no MIME type for ".mjs" or ".wasm".
import { loadPyodide as load } from "./pyodide.api.js";
import createPyodideModule from "./pyodide.asm.js";

const instantiate = WebAssembly.instantiateStreaming;
const headers = { "Content-Type": "application/wasm" };

export function loadPyodide(options) {
  return new Promise((resolve, reject) => {
    // If this step fails, Pyodide only logs it, and then waits for ever.
    WebAssembly.instantiateStreaming = async (request, imports) => {
      try {
        const response = await request;
        if (!response.ok) throw new Error(`${response.status} ${response.url}`);
        return await instantiate(new Response(response.body, { headers }), imports);
      } catch (error) {
        reject(error);
        throw error;
      }
    };
    const indexURL = new URL(".", import.meta.url).href;
    load({ ...options, indexURL, createPyodideModule })
      .then((pyodide) => {
        // Pyodide only logs a package that it could not load, too.
        const missing = options?.packages?.filter((name) => !pyodide.loadedPackages[name]);
        if (missing?.length) throw new Error(`Could not load ${missing.join(", ")}`);
        return pyodide;
      })
      .then(resolve, reject);
  });
}
