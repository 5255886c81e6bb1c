#!/usr/bin/env node
import { protocPlugin } from "@wiretable/cli";

process.exitCode = await protocPlugin();
