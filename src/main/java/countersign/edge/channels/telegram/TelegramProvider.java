package countersign.edge.channels.telegram;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import countersign.core.Channel;
import countersign.edge.channels.provider.Downloads;
import countersign.edge.channels.provider.Provider;
import countersign.edge.channels.provider.Responses;
import countersign.edge.channels.provider.Titles;
import countersign.infra.json.Json;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Sends to Telegram. No {@code parse_mode} is ever given, so all text stays text. */
public final class TelegramProvider implements Provider {
    static final String NAME = "telegram";
    private static final int MAX_TEXT = 4096;
    /** About what a phone shows. Telegram would cut the end off a longer title. */
    private static final int MAX_TITLE = 40;

    private final TelegramConfig config;
    private final BotApi api;
    private final Downloads downloads;
    private Future<BotApi.Me> me;

    public TelegramProvider(Vertx vertx, TelegramConfig config, int voiceMaxBytes) {
        this.config = config;
        api = new BotApi(vertx, config, Responses.TIMEOUT, Responses.MAX_BYTES);
        downloads = new Downloads(vertx, config.url(), voiceMaxBytes);
        me = api.me();
    }

    @Override
    public Traits traits() {
        return new Traits(NAME, Channel.TELEGRAM, MAX_TEXT, MAX_TEXT, config.sendsPerSecond(), null, true);
    }

    @Override
    public Future<String> send(String address, String text, List<Button> buttons) {
        return sendWithRows(address, text, buttons.isEmpty() ? List.of() : List.of(buttons));
    }

    @Override
    public Future<String> ask(String address, String text, List<Button> answers, String listTitle) {
        List<String> titles = Titles.fit(answers, MAX_TITLE);
        return sendWithRows(
                address,
                text,
                IntStream.range(0, answers.size())
                        .mapToObj(place -> List.of(
                                new Button(titles.get(place), answers.get(place).data())))
                        .toList());
    }

    private Future<String> sendWithRows(String address, String text, List<List<Button>> rows) {
        ObjectNode message = to(address).put("text", text);
        message.putObject("link_preview_options").put("is_disabled", true);
        for (List<Button> buttons : rows) {
            ArrayNode row = message.withArray("/reply_markup/inline_keyboard").addArray();
            buttons.forEach(
                    button -> row.addObject().put("text", button.title()).put("callback_data", button.data()));
        }
        // With no id in the answer, no message can be shown to have come after this one.
        return api.call("sendMessage", message)
                .map(sent -> Long.toString(sent.path("message_id").asLong(Long.MAX_VALUE)));
    }

    @Override
    public boolean removesButtons() {
        return true;
    }

    @Override
    public Future<?> removeButtons(String address, String messageId) {
        ObjectNode edit = to(address).put("message_id", Long.parseLong(messageId));
        edit.putObject("reply_markup").putArray("inline_keyboard");
        return api.call("editMessageReplyMarkup", edit);
    }

    @Override
    public Future<?> showTyping(String address) {
        return api.call("sendChatAction", to(address).put("action", "typing"));
    }

    @Override
    public Future<Audio> download(String fileId) {
        return api.call("getFile", Json.object().put("file_id", fileId))
                .map(file -> Downloads.parse(config.url() + "/file/bot" + config.token() + "/"
                        + file.path("file_path").asText()))
                .compose(url -> downloads.get(url, null))
                .map(response -> Downloads.audio(response, null));
    }

    @Override
    public Optional<String> deepLink(String code) {
        if (me.failed()) {
            me = api.me();
        }
        return Optional.ofNullable(me.result()).map(bot -> "https://t.me/" + bot.username() + "?start=" + code);
    }

    private static ObjectNode to(String address) {
        return Json.object().put("chat_id", Long.parseLong(address));
    }
}
