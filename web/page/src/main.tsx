import { render } from "preact";

// These come first, so that each screen's styles can overrule them.
import "./styles/base.css";
import "./styles/app.css";
import { App } from "./App.tsx";
import { loadSolver } from "./load.ts";

loadSolver().then(
  () => render(<App />, document.body),
  (error: unknown) =>
    render(
      <p class="notice" role="alert">
        This browser cannot run the page, which needs WebAssembly. ({String(error)})
      </p>,
      document.body,
    ),
);
