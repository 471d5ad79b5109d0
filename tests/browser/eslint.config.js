import js from "@eslint/js";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML", "write"];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-len": ["error", { code: 120 }],
      "no-eval": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({ property, message: "A user's text must stay text: build with el()." })),
      ],
      "no-shadow": "error",
      "no-undef": "off", // tsc knows the browser's globals
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
