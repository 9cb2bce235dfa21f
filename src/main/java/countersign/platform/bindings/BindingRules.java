package countersign.platform.bindings;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.tools.Tool;
import countersign.platform.Refusal;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a binding must hold to, beyond its schema. */
final class BindingRules {
    private static final List<String> CALLER = List.of("id", "token", "claims", "account", "actingAs");
    private static final List<String> IDENTITY =
            List.of(".caller.id", ".caller.token", ".caller.claims", ".caller.account");

    private static final List<String> QUOTE = List.of("quoteId", "quoteExpiresAt");
    private static final Set<Integer> QUESTION_REFUSED = Set.of(401, 403, 408, 429);

    private final Binding binding;
    private final Tool tool;
    private final Exchange call;
    private final JsonNode json;
    private final boolean platformHasBalance;
    private final boolean platformHasEvents;

    BindingRules(Binding binding, JsonNode json, boolean platformHasBalance, boolean platformHasEvents) {
        this.platformHasEvents = platformHasEvents;
        this.binding = binding;
        this.json = json;
        this.platformHasBalance = platformHasBalance;
        tool = binding.tool();
        call = binding.call();
    }

    /** Throws if the binding could do something other than what the customer is shown. */
    void check() {
        demand(!tool.runsInGateway(), tool.name() + " runs in the gateway, and takes no binding");
        // First, since a misspelt .preview.quoteId also leaves every argument unmapped.
        binding.outcomeExchanges().forEach(this::checkFieldsRead);
        for (String argument : binding.arguments()) {
            demand(
                    binding.honours(argument) || (argument.equals(Tool.ASSET) && gatewayChecksAsset()),
                    "the argument \"%s\" is not mapped. Use .args.%1$s in the request or, if it is optional, list it under without"
                            .formatted(argument));
        }
        binding.exchanges().forEach(exchange -> {
            exchange.requireKnown(".args", tool.argumentNames());
            exchange.requireKnown(".caller", CALLER);
            exchange.requireKnown(".period", List.of("from", "to", "start", "end"));
        });
        binding.query().forEach(this::checkQuery);
        if (tool.isAction()) {
            checkAction();
        } else {
            demand(
                    Stream.of("preview", "resolve", "poll", "asset", "decimals").noneMatch(json::has),
                    "preview, resolve, poll, asset and decimals are for actions");
        }
    }

    private void checkQuery(Query query) {
        query.exchanges().forEach(exchange -> {
            exchange.requireKnown(".preview", List.of());
            demand(
                    exchange.changesNothing(),
                    exchange.where() + "request is not a GET and runs before any yes, so it must say safe: true");
            requirePlain(exchange);
            demand(
                    !exchange.hasCursor() || exchange.sendsCursor(),
                    exchange.where() + "responses has next, so the request must send .cursor");
            demand(
                    exchange.hasCursor() || !exchange.sendsCursor(),
                    exchange.where() + "request sends .cursor, so the result's rule needs next");
        });
    }

    static void requirePlain(Exchange exchange) {
        demand(
                exchange.rules().stream().noneMatch(ResponseRule::followsPayment),
                exchange.where()
                        + "responses: pending, returned and returnable are for an action, its resolve and its poll");
    }

    private void checkAction() {
        demand(
                IDENTITY.stream().anyMatch(call::sends),
                "the request must say whose account it is, with one of " + String.join(", ", IDENTITY));
        demand(!json.has(Query.LOOKUPS), "an action is one request. Move its lookups into its preview");
        binding.outcomeExchanges().forEach(this::checkOutcomes);
        checkPreview();
        Exchange resolve = binding.resolve();
        if (resolve != null) {
            checkResolve(resolve);
        }
        Exchange poll = binding.poll();
        if (poll != null) {
            checkPoll(poll);
        }
        demand(
                resolve != null || poll != null || call.rules().stream().noneMatch(ResponseRule::returnable),
                "returnable needs a poll or a resolve to ask with");
        demand(
                resolve != null
                        || poll != null
                        || platformHasEvents
                        || call.rules().stream().noneMatch(rule -> rule.meaning() == ResponseRule.Meaning.PENDING),
                "nothing would end a pending payment: add a poll, a resolve or events.yaml");
    }

    private void checkFieldsRead(Exchange exchange) {
        // The gateway keeps no other field of a preview.
        Set<String> kept = new TreeSet<>(QUOTE);
        tool.resultSchema().path("properties").fieldNames().forEachRemaining(kept::add);
        exchange.expressions().forEach(expression -> {
            expression.requireKnown(".preview", kept);
            expression.requireKnown("." + Query.LOOKUPS, List.of());
        });
    }

    private void checkOutcomes(Exchange exchange) {
        demand(
                binding.preview() != null
                        || exchange.expressions().noneMatch(each -> each.mentions(".preview.quoteId")),
                exchange.where() + "request needs .preview.quoteId, but there is no preview to give one");
        demand(!exchange.hasCursor(), exchange.where() + "responses: next is for reads and look-ups");
        demand(
                !takesForNotDone(exchange, status -> status >= 500),
                "a 5xx may come from a proxy after the work was done, so calling it refused, failed or returned needs a when on its body");
    }

    /** Whether such a status alone, whatever the body, is taken to mean that the money is where it was. */
    private static boolean takesForNotDone(Exchange exchange, Predicate<Integer> status) {
        return exchange.rules().stream()
                .anyMatch(rule -> rule.saysNotDone()
                        && rule.when() == null
                        && rule.statuses().stream()
                                .anyMatch(
                                        status.and(code -> code >= 500 || !Refusal.SIGNED_OUT.equals(rule.refusal()))));
    }

    private void checkPoll(Exchange poll) {
        demand(poll.changesNothing(), "poll.request is not a GET and is repeated, so it must say safe: true");
        demand(poll.sends(".reference") || poll.sends(".key"), "poll.request must send .reference or .key");
        demand(
                tool.resultSchema().path("properties").has("reference"),
                "poll needs a reference in the tool's x-result");
        demand(
                !takesForNotDone(poll, status -> status >= 400),
                "poll: an error turns down the question, and says nothing of the payment. Leave that rule out, or give it a when");
    }

    private void checkPreview() {
        if (binding.preview() == null) {
            demand(
                    !binding.needsAsset() || binding.asset() != null || platformHasBalance,
                    "nothing says which currency this is in: give asset or preview, or bind portfolio_value");
            tool.resultSchema()
                    .path("required")
                    .forEach(field -> demand(
                            binding.arguments().contains(field.asText())
                                    || field.asText().equals(Tool.ASSET),
                            "the result requires " + field
                                    + ", which no argument gives: add a preview, or make it optional"));
        }
    }

    private void checkResolve(Exchange resolve) {
        demand(call.sends(".key") && resolve.sends(".key"), "with resolve, both requests must send .key");
        demand(
                !takesForNotDone(resolve, QUESTION_REFUSED::contains),
                "resolve: a 401, 403, 408 or 429 turns down the question, and says nothing of the action. Leave that rule out, or give it a when");
        demand(
                json.path("resolve").path("voids").asBoolean()
                        || resolve.rules().stream()
                                .noneMatch(rule ->
                                        rule.saysNotDone() && rule.statuses().contains(404)),
                "resolve: an unknown key proves nothing, since its request may still arrive. If this call also voids the key, say voids: true");
    }

    /** The gate refuses a currency other than the preview's, so an API with only one need not be sent it. */
    private boolean gatewayChecksAsset() {
        return tool.isAction()
                && tool.resultSchema()
                        .path("required")
                        .valueStream()
                        .anyMatch(field -> field.asText().equals(Tool.ASSET))
                && binding.query().flatMap(Query::expressions).noneMatch(each -> each.mentions(".args." + Tool.ASSET));
    }

    static void demand(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
