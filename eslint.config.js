import typescript from "typescript-eslint";

export default typescript.config(typescript.configs.strictTypeChecked, {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
        "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
        "@typescript-eslint/no-floating-promises": [
            "error",
            { allowForKnownSafeCalls: [{ from: "package", package: "node:test", name: "test" }] },
        ],
        // A game's text must never be taken for markup.
        "no-restricted-properties": [
            "error",
            ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
        ],
    },
});
