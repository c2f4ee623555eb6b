import "./ui/theme.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import { render } from "preact";
import { App } from "./App";
import { connect } from "./client/client";
import { followLink } from "./client/router";

connect();
document.addEventListener("click", followLink);
const root = document.getElementById("app");
if (root) render(<App />, root);
