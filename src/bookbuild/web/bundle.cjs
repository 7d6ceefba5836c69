// Joins each list of scripts, and all that they import, into one. Reads JSON and writes JSON.

const { readFileSync } = require("node:fs");

const { esbuild, folder, lists } = JSON.parse(readFileSync(0, "utf8"));

async function bundle(scripts) {
  const imports = scripts.map((script) => `import "./${script}";`);
  const { outputFiles } = await require(esbuild).build({
    stdin: { contents: imports.join("\n"), resolveDir: folder },
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "esm",
    target: "es2022",
    write: false,
  });
  return outputFiles[0].text;
}

Promise.all(lists.map(bundle)).then((bundles) => process.stdout.write(JSON.stringify(bundles)));
