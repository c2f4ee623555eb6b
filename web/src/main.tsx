import "./ui/theme.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import { render } from "preact";
import { App } from "./App";
import { ignoreRepeatedPresses } from "./browser/repeatedPresses";
import { onLinkClick } from "./browser/router";
import { connect } from "./client/connection";

connect();
ignoreRepeatedPresses();
document.addEventListener("click", onLinkClick);
const root = document.getElementById("app");
if (root) render(<App />, root);
