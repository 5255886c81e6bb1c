import { compiled } from "./kernel/compiled.js";
import { probe } from "./probe.js";
import { publish } from "./publish.js";

publish(probe({}, compiled));
