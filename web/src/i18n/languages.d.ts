/** Made by scripts/languages-plugin.js. */
declare module "virtual:languages" {
  const languages: {
    code: string;
    /** In the language itself. */
    name: string;
    load: () => Promise<{ default: import("./current").Language["messages"] }>;
  }[];
  export default languages;
}
