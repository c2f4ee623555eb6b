import { playerName } from "../client/identity";
import { startAsNewPlayer } from "../client/signIn";
import { useTask } from "../errors/useTask";
import { Button } from "../ui/Button";
import { LinkCodeForm } from "./LinkCodeForm";
import { SignInLayout } from "./SignInLayout";

/** A device that was offline when it was signed out learns only that its token is unknown. */
export function SignedOutPage({ certain }: { certain: boolean }) {
  const run = useTask();
  const name = <bdi>{playerName.value}</bdi>;
  return (
    <SignInLayout title="You are signed out">
      {certain ? (
        <p>
          Another device of {name} has signed this browser out. The games and the rating are still
          there.
        </p>
      ) : (
        <p>
          The server no longer knows this browser as {name}. Either another device signed it out, or
          the server is running on another database. In that case you get your player back when the
          database is back.
        </p>
      )}
      <p>
        To go on as {name}, choose “Continue on another device” where you are still signed in, or
        use your recovery code.
      </p>
      <LinkCodeForm />
      <Button onClick={() => run(startAsNewPlayer)}>Play as a new player</Button>
    </SignInLayout>
  );
}
