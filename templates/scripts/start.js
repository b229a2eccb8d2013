"use strict";

// This script runs last. The document's own events would wait for the later sheets of a long run.
dispatchEvent(new Event("ready"));
