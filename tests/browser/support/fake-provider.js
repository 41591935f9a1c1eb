// A small OpenAI-compatible server on loopback. Like Ollama, it refuses a POST that carries an Origin.

import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

export class FakeProvider {
  key = "sk-the-right-key-for-the-fake";
  models = ["large", "small"];
  /** The folder that it proposes for every bookmark. */
  folder = "Recipes";
  /** Replies wait for this promise. */
  gate = Promise.resolve();
  /** Each POST, as `{ headers, body, cancelled }`. */
  posts = [];
  #server = createServer((request, response) => this.#respond(request, response));

  /** Listens on a free port until the test ends. */
  static async startFor(test) {
    const fake = new FakeProvider();
    await once(fake.#server.listen(0, "127.0.0.1"), "listening");
    fake.url = `http://127.0.0.1:${fake.#server.address().port}/v1`;
    test.after(() => fake.#server.close().closeAllConnections());
    return fake;
  }

  async #respond(request, response) {
    const { method, headers } = request;
    const reply = (status, body) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    const post = method === "POST" && { headers, body: await text(request), cancelled: false };
    if (post) this.posts.push(post);

    if (post && headers.origin) return reply(403, { error: { message: "Forbidden origin" } });
    if (headers.authorization !== `Bearer ${this.key}`) return reply(401, { error: { message: "Incorrect API key" } });
    if (!post) return reply(200, { data: this.models.map((id) => ({ id })) });

    response.on("close", () => (post.cancelled = !response.writableEnded));
    await this.gate;
    const numbers = JSON.parse(post.body)
      .messages.at(-1)
      .content.match(/^\d\d(?=:)/gm);
    const answers = Object.fromEntries(numbers.map((number) => [number, { folder: this.folder, likelihood: "high" }]));
    reply(200, {
      choices: [{ message: { content: JSON.stringify(answers) }, finish_reason: "stop" }],
      usage: { prompt_tokens: 1200, completion_tokens: 30 },
    });
  }
}
