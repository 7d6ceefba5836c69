// Reads {sheets, words}, and writes each sheet without the rules that need some other word.
// The argument is PurgeCSS's folder.
const { PurgeCSS } = require(process.argv[2]);

const { sheets, words } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
new PurgeCSS()
  .purge({
    content: [{ raw: words.join(" "), extension: "txt" }],
    css: sheets.map((raw) => ({ raw: raw.replace(/\/\*# sourceMappingURL.*?\*\//, "") })),
    keyframes: true,
    variables: true,
    safelist: {
      deep: [/^highlight$/], // questions bring their own highlighted code
      variables: [/^(?!.*icon)/, "--md-code-copy-icon"], // the book's own sheets read these
    },
  })
  .then((results) => process.stdout.write(JSON.stringify(results.map(({ css }) => css))));
