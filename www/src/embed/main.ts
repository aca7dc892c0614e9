import { showView } from "./view.ts";

showView();
