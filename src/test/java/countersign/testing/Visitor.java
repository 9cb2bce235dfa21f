package countersign.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A browser without scripts: it keeps cookies, follows redirects and submits forms, on loopback only. */
public final class Visitor {
    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    private final Map<String, String> cookies = new HashMap<>();

    public record Page(URI address, int code, String body) {
        /** The first group of the first match. */
        public String find(String pattern) {
            return Visitor.find(pattern, body);
        }
    }

    public static String find(String pattern, String text) {
        Matcher match = Pattern.compile(pattern).matcher(text);
        assertThat(match.find()).as("%s in %s", pattern, text).isTrue();
        return match.group(1);
    }

    public static String form(Map<String, String> fields) {
        return fields.entrySet().stream()
                .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
                .collect(Collectors.joining("&"));
    }

    public Page open(String address) {
        return send(HttpRequest.newBuilder(URI.create(address)), true);
    }

    /** Gives the address that it is sent on to, as the page's body. */
    public Page step(String address) {
        return send(HttpRequest.newBuilder(URI.create(address)), false);
    }

    public Page submit(Page page, Map<String, String> fields) {
        Matcher action = Pattern.compile("<form[^>]* action=\"([^\"]+)\"").matcher(page.body());
        return post(
                action.find()
                        ? action.group(1).replace("&amp;", "&")
                        : page.address().toString(),
                fields);
    }

    public Page post(String address, Map<String, String> fields) {
        return send(
                HttpRequest.newBuilder(URI.create(address))
                        .header("content-type", "application/x-www-form-urlencoded")
                        .POST(HttpRequest.BodyPublishers.ofString(form(fields))),
                true);
    }

    private Page send(HttpRequest.Builder request, boolean follow) {
        URI address = request.build().uri();
        assertThat(address.getHost()).isEqualTo("127.0.0.1");
        if (!cookies.isEmpty()) {
            request.header("cookie", String.join("; ", cookies.values()));
        }
        HttpResponse<String> response = CLIENT.sendAsync(
                        request.timeout(Duration.ofSeconds(60)).build(), HttpResponse.BodyHandlers.ofString())
                .join();
        for (String set : response.headers().allValues("set-cookie")) {
            cookies.put(set.split("=", 2)[0], set.split(";", 2)[0]);
        }
        String next = response.headers().firstValue("location").orElse(null);
        return next != null && follow
                ? open(address.resolve(next).toString())
                : new Page(address, response.statusCode(), next == null ? response.body() : next);
    }
}
