import { PLAYBOOKS } from "../../../fixtures/playbooks.ts";
import { defineTool, type DemoTool } from "../tool/define_tool.ts";
import { DEMO_NOTICE } from "../values/not_in_demo.ts";

export const PLAYBOOK_TOOLS: readonly DemoTool[] = Object.entries(PLAYBOOKS).map(([domain, playbook]) =>
  defineTool({
    name: `get_${domain}_instructions`,
    title: `Playbook for ${domain} (demo)`,
    description: `A short guide to reading the results of search_${domain} and taking them to checkout.`,
    openWorld: false,
    fields: {},
    run: (): string => `${playbook}\n\n${DEMO_NOTICE}`,
  })
);
