// Compiling the wasm is the longest step of a launch, so it begins first and the rest loads meanwhile.
const compiled = WebAssembly.compileStreaming(fetch("roost_ui_bg.wasm"));
const bindings = import("./roost_ui.js");

addEventListener("load", async () => {
  document.fonts.load("16px codicon");
  (await bindings).default({ module_or_path: compiled });
});
