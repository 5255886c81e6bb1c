#!/usr/bin/env node
import { main } from "@wiretable/cli";

process.exitCode = await main(process.argv.slice(2), new URL("../package.json", import.meta.url));
