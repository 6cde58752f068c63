import { guardDoublePresses } from "@tartaria/element-kit";
import { render } from "preact";
import { App } from "./shell/app.js";
import { notifyError } from "./shell/notices.js";
import { workOffline } from "./shell/offline.js";
import "./shell/base.css";
import "./shell/shell.css";

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  notifyError(event.reason);
});
guardDoublePresses(window);
render(<App />, document.getElementById("app") as HTMLElement);
void workOffline();
