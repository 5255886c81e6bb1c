import { compiled } from "./compiled.js";
import { probe } from "./probe.js";
import { publish } from "./publish.js";

publish(probe({}, compiled));
