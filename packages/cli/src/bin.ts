#!/usr/bin/env node
import { main } from "./command-line/main.js";

void main(process.argv.slice(2));
