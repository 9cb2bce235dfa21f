package countersign.devtools.check;

import static io.vertx.core.Future.failedFuture;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.Audience;
import countersign.core.Caller;
import countersign.core.Channel;
import countersign.core.ToolCall;
import countersign.core.endpoints.PlatformEndpoints;
import countersign.core.reply.Part;
import countersign.core.reply.Reply;
import countersign.core.reply.Status;
import countersign.core.tools.Catalogue;
import countersign.core.tools.Tool;
import countersign.edge.rendering.Renderer;
import countersign.edge.rendering.Wording;
import countersign.identity.OidcConfig;
import countersign.identity.OidcProvider;
import countersign.identity.ProviderDown;
import countersign.identity.Tokens;
import countersign.identity.WrongKindOfToken;
import countersign.infra.config.ConfFiles;
import countersign.infra.config.Settings;
import countersign.infra.json.Json;
import countersign.platform.Platform;
import countersign.platform.registry.Platforms;
import io.vertx.core.Vertx;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks that the platform answers, that its tokens pass, and that each read fits its schema. It prints no figures. */
final class PlatformChecks {
    /** {@code token}, or else {@code login}, is the test account. */
    record Config(
            Platforms.Config platform,
            Tokens.Config tokens,
            Catalogue catalogue,
            Renderer renderer,
            List<String> ownTools,
            @Nullable String token,
            PlatformEndpoints.@Nullable Login login) {
        static Config read(Settings settings, @Nullable String email) {
            ConfFiles files = settings.files();
            return new Config(
                    Platforms.read(settings),
                    Platforms.tokens(settings),
                    Catalogue.load(files),
                    new Renderer(new Wording(files), Catalogue.load(files)),
                    files.own("tools", ".json").stream()
                            .map(ConfFiles.File::stem)
                            .toList(),
                    settings.optionalSecret("COUNTERSIGN_CHECK_TOKEN").orElse(null),
                    email == null
                            ? null
                            : new PlatformEndpoints.Login(
                                    "login",
                                    Json.object()
                                            .put("email", email)
                                            .put(
                                                    "password",
                                                    settings.optionalSecret("COUNTERSIGN_CHECK_PASSWORD")
                                                            .orElse(""))));
        }

        @Override
        public String toString() {
            return "PlatformChecks.Config[" + platform.name() + "]";
        }
    }

    private static final String NO_ACCOUNT =
            "needs a test account: set COUNTERSIGN_CHECK_TOKEN, or give --email and set COUNTERSIGN_CHECK_PASSWORD";

    private final Vertx vertx;
    private final Config config;
    private final CheckReport report;
    private final Platform platform;
    private final Clock clock = Clock.systemUTC();
    private @Nullable Catalogue offered;
    private @Nullable Caller caller;

    PlatformChecks(Vertx vertx, Config config, CheckReport report) {
        this.vertx = vertx;
        this.config = config;
        this.report = report;
        platform = config.platform().adapter().apply(vertx, clock);
    }

    void run(@Nullable ToolCall write) {
        if (config.tokens().oidc().hasProvider()) {
            report.check("provider", this::discover);
        }
        if (!report.check("platform", this::reach)) {
            return;
        }
        Catalogue tools = requireNonNull(offered);
        config.ownTools().stream()
                .filter(name -> tools.find(name).isEmpty())
                .forEach(name -> report.fail(
                        name,
                        "is not offered: the platform does not list it, and there is no bindings/" + name + ".yaml"));
        if (config.token() == null && config.login() == null) {
            report.note("reads", NO_ACCOUNT);
            if (write != null) {
                report.fail("writes", NO_ACCOUNT);
            }
        } else if (report.check("token", this::logIn)) {
            TestAccount account = new TestAccount(platform, tools, requireNonNull(caller), clock);
            report.check("tools", () -> permitted(account));
            reads(account);
            if (write == null) {
                report.note("writes", "not tried: --writes moves money on the test account");
            } else {
                new WriteChecks(account, write, config.platform(), report).run();
            }
        }
    }

    private String reach() {
        platform.ping().await();
        Map<String, Set<String>> offer = platform.offer().await();
        offered = config.catalogue().narrowedTo(offer);
        return config.platform().name() + " answers, and offers " + offer.size() + " tools";
    }

    private String discover() {
        OidcConfig oidc = config.tokens().oidc();
        boolean revokes =
                new OidcProvider(vertx, oidc, clock).discover().await().getRevocationEndpointURI() != null;
        return oidc.issuer() + " answers, and " + (revokes ? "revokes" : "cannot revoke") + " refresh tokens";
    }

    private static String permitted(TestAccount account) {
        Map<Boolean, List<String>> names = account.tools().all().stream()
                .collect(Collectors.partitioningBy(
                        account::mayUse, Collectors.mapping(Tool::name, Collectors.toList())));
        List<String> given = requireNonNull(names.get(true));
        List<String> barred = requireNonNull(names.get(false));
        if (given.isEmpty()) {
            throw new IllegalStateException("the token's scopes ("
                    + String.join(
                            ", ",
                            new TreeSet<>(requireNonNullElse(account.caller().scopes(), Set.of())))
                    + ") grant no tool: see COUNTERSIGN_SCOPE_TOOLS and COUNTERSIGN_LOGIN_SCOPES");
        }
        return "the token gets " + String.join(", ", given)
                + (barred.isEmpty() ? "" : "\nand not " + String.join(", ", barred));
    }

    private String logIn() {
        String token = config.token();
        if (token == null) {
            PlatformEndpoints.Relayed answer =
                    platform.login(requireNonNull(config.login())).await();
            if (answer.status() / 100 != 2) {
                throw new IllegalStateException(
                        answer.status() == 404
                                ? "the platform has no login by password: set COUNTERSIGN_CHECK_TOKEN"
                                : "the login was answered with " + answer.status()
                                        + ": check --email and COUNTERSIGN_CHECK_PASSWORD");
            }
            token = answer.body().path("token").asText();
        }
        caller = new Tokens(vertx, config.tokens(), clock)
                .verify(token)
                .recover(fault -> failedFuture(
                        fault instanceof ProviderDown
                                ? "it cannot be checked: " + fault.getMessage()
                                : "the gateway would refuse it (" + fault.getMessage()
                                        + (fault instanceof WrongKindOfToken
                                                ? "): use a customer's access token"
                                                : "): check the COUNTERSIGN_JWT_ settings")))
                .await();
        return "accepted, for the customer " + caller.userId();
    }

    private void reads(TestAccount account) {
        List<String> passed = new ArrayList<>();
        for (Tool tool : account.tools().all()) {
            if (tool.isAction() || tool.runsInGateway() || !account.mayUse(tool)) {
                continue;
            }
            // A month is enough to try the paging without walking a long history.
            JsonNode args =
                    tool.argumentNames().contains("days") ? Json.object().put("days", 30) : Json.EMPTY;
            if (!tool.problems(args).isEmpty()) {
                report.note(tool.name(), "not tried: it needs arguments");
                continue;
            }
            try {
                ToolCall call = new ToolCall(tool.name(), args);
                config.renderer()
                        .text(
                                Reply.of(Status.ANSWERED, List.of(new Part.Result(call, account.read(call), null))),
                                new Audience(null, ZoneOffset.UTC),
                                Channel.WEB);
                passed.add(tool.name());
            } catch (Exception e) {
                report.fail(tool.name(), CheckReport.cause(e));
            }
        }
        if (!passed.isEmpty()) {
            report.ok("reads", passed.size() + " fit their schemas and templates");
        }
    }
}
