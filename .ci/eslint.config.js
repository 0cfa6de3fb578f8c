import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2020 },
    rules: {
      "no-undef": "off", // The type checker knows the browser's names.
      "eqeqeq": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-len": ["error", 120],
    },
  },
  { files: ["src/**/*.js"], languageOptions: { sourceType: "script" } },
];
