import * as vite from "vite";
import { testVite } from "./vite-cases.js";

testVite(vite);
