package countersign.testing;

import countersign.infra.json.Json;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** An OpenAI-compatible transcription endpoint. A made-up voice note is {@link #HEADER} and then what is said. */
public final class FakeTranscriber {
    public static final String HEADER = "OggS";
    /** Saying this makes the endpoint fail. */
    public static final String BREAKDOWN = "breakdown";

    private static final String KEY = "made-up-transcription-key";

    public final AtomicInteger calls = new AtomicInteger();
    private final int port;

    public FakeTranscriber(Vertx vertx) {
        port = vertx.createHttpServer()
                .requestHandler(request -> {
                    Buffer audio = Buffer.buffer();
                    request.setExpectMultipart(true)
                            .uploadHandler(upload -> upload.handler(bytes -> {
                                // The real one goes by the file's name.
                                if (upload.name().equals("file")
                                        && upload.filename().endsWith(".ogg")
                                        && upload.contentType().equals("audio/ogg")) {
                                    audio.appendBuffer(bytes);
                                }
                            }));
                    request.endHandler(end -> {
                        calls.incrementAndGet();
                        boolean valid = request.path().equals("/v1/audio/transcriptions")
                                && ("Bearer " + KEY).equals(request.getHeader("authorization"))
                                && "gpt-transcribe".equals(request.getFormAttribute("model"))
                                && audio.toString().startsWith(HEADER);
                        String said = audio.toString().replaceFirst(HEADER, "");
                        request.response()
                                .setStatusCode(!valid ? 400 : said.equals(BREAKDOWN) ? 500 : 200)
                                .end(Json.write(Map.of("text", said)));
                    });
                })
                .listen(0, "127.0.0.1")
                .await()
                .actualPort();
    }

    public Map<String, String> settings() {
        return Map.of(
                "COUNTERSIGN_TRANSCRIPTION_URL",
                "http://127.0.0.1:" + port + "/v1",
                "COUNTERSIGN_TRANSCRIPTION_KEY",
                KEY);
    }
}
