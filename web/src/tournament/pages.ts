import "./tournament.css";

export { TournamentPage } from "./TournamentPage";
export { TournamentsPage } from "./TournamentsPage";
