import { anyOf } from "../../language/text/readers.ts";

/** What stands before a street's name, which may be part of a hotel's too. */
export const STREET = anyOf("ул|пр|пер|наб ., улиц~, проспект~, шоссе, переул*, набережн*");

/** What stands before a building's number, which is no date and no train. */
export const ADDRESS = anyOf(
  "д ., дом~, корпус~, ул . _ ,?, улиц~ _ ,?, проспект~, шоссе, переул*, набережн*",
);
