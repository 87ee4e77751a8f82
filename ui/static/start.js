import start from "./roost_ui.js";

start();
