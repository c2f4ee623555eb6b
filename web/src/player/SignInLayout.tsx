import "./player.css";
import type { ComponentChildren } from "preact";
import { Header } from "../ui/Header";
import { useTitle } from "../ui/useTitle";
import { EarlierPlayers } from "./EarlierPlayers";

/** The frame of the pages that ask who this browser is. */
export function SignInLayout({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <>
      <Header />
      <main class="page sign-in">
        <div class="panel panel-body">
          <h1>{title}</h1>
          {children}
          <EarlierPlayers />
        </div>
      </main>
    </>
  );
}
