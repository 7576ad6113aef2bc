import assert from "node:assert/strict";
import { maskIdentifiers } from "../../server/proxy/own_tools/mask_identifiers.ts";
import { EMPTY_REPORT_SLOT } from "../../server/report/embedded_report.ts";
import { openProxy } from "../support/open_proxy.ts";
import { TRAIN_REQUEST, TRAIN_SEARCH } from "../support/proxy_on_fake.ts";

Deno.test("document, card and phone numbers and e-mail addresses are blanked in place", () => {
  const identifiers = [
    ...["4509 123456", "45 09 № 123456", "4509123456", "4509 номер 123456", "75 1234567", "751234567"],
    ...["II-МЮ №123456", "AB1234567", "2200 1234 5678 9010", "ivan.p+tutu@почта.рф"],
    ...["+7 (916) 123-45-67", "89161234567", "8 916 123 45 67", "+44 20 7946 0958"],
    ...["79000001357", "(900) 000-13-57", "900 000 13 57", "9000001357", "7 900 000-13-57", "8(900)0001357"],
    ...[
      "+7 900 000 1357",
      "8.900.000.13.57",
      "8-900-000-13-57",
      "+7\u00a0900\u00a0000–13–57",
      "+375 29 123-45-67",
    ],
    ...[
      "0000, номер: 135799",
      "0000/135799",
      "00-00-135799",
      "0000 N135799",
      "0000\n135799",
      "0000 н. 135799",
    ],
    ...["135799 серия 0000", "0000\u00a0135799", "II МЮ 135 799", "2200-1234-5678-9010"],
  ];
  for (const identifier of identifiers) {
    const around = (text: string) => `Иванов, 01.02.1990, ${text}. Место 12`;
    assert.equal(maskIdentifiers(around(identifier)), around("•".repeat(identifier.length)));
  }
});

Deno.test("after a document's name its number is blanked however it is grouped, and what follows is not", () => {
  const forms = [
    "0000 135 799",
    "00 00 13 57 99",
    "4500-123400",
    "4509 123000",
    "0000135799",
    "75 123 45 67",
  ];
  for (const name of ["Паспорт: ", "паспорт РФ №", "Серия и номер — ", "passport "]) {
    for (const form of forms) {
      assert.equal(
        maskIdentifiers(`${name}${form}, 2 взрослых`),
        `${name}${"•".repeat(form.length)}, 2 взрослых`,
      );
    }
  }
});

Deno.test("what a search rests on is left as it is", () => {
  const texts = [
    "25 августа 2026 150000 на всех, до 1 500 000 ₽, в 2026 125500 руб",
    "25.08.2026 125500, 2026-08-25 18:30, с 10.09-12.09, 8 000 - 12 000",
    "поезд 022А, рейс SU1234 или DP 6543, места 11 12 13 14 15, отель 9910301",
    "бюджет 5000-150500, или 9000-150500, или 9 000 – 150 500, от 4950 - 125550 ₽",
    "паспорт есть, едем 25.08.2026 - 30.08.2026, без паспорта до 150000 на двоих",
    "https://www.tutu.ru/order/4509123456?id=751234567",
  ];
  for (const text of texts) assert.equal(maskIdentifiers(text), text);
});

Deno.test("a trace shows no number in a claim or a reason, no passenger and no handle", async () => {
  const page = { html: EMPTY_REPORT_SLOT, policy: "" };
  await using proxy = await openProxy({}, {
    pages: () => Promise.resolve({ version: 1, sources: "", viewer: page, docs: page }),
  });
  const mcp = await proxy.connect();
  const { conversation } = (await mcp.call("assess_request", { user_request: TRAIN_REQUEST })).json;
  const _assume = { price_max: "владелец паспорта 4509 135799 экономит" };
  await mcp.call("search_rail", { ...TRAIN_SEARCH, passengers: 1, price_max: 9000, _assume });
  await mcp.call("create_checkout_link", { passengers: [{ last_name: "Тестов", born: "01.02.1985" }] });
  const { trace_url } = (await mcp.call("check_groundedness", {
    answer_text: "Записал: паспорт 4509 135799, поезд 900 000 13 57. Билет стоит 77 ₽.",
    tool_result_json: [
      JSON.stringify({ _conversation: conversation, note: `звоните\n8 900 000-13-57`, price: 77 }),
    ],
  })).json;
  const shown = await (await proxy.app.fetch(new Request(trace_url))).text();
  for (const kept of ["экономит", "Билет стоит 77", '"passengers":1', "звоните"]) {
    assert.ok(shown.includes(kept), kept);
  }
  const secrets = ["135799", "поезд 900", "000-13-57", "Тестов", "01.02.1985", conversation];
  assert.deepEqual(secrets.filter((secret) => shown.includes(secret)), []);
});
