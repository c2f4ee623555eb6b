// For the example bot in protocol/examples, which is plain JavaScript on Node.
import js from "@eslint/js";

export default [js.configs.recommended, { languageOptions: { globals: { console: "readonly" } } }];
