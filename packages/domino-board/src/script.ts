// The script for a page with no bundler, which defines every element.
import "./index.js";
import "./hand.js";
import "./review.js";
import "./rules.js";
import "./scores.js";
