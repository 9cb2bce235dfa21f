package countersign.platform.registry;

import static io.vertx.core.Future.failedFuture;
import static io.vertx.core.Future.succeededFuture;

import com.fasterxml.jackson.databind.JsonNode;
import countersign.core.ToolCall;
import countersign.core.language.Glossary;
import countersign.core.reply.Part;
import countersign.infra.json.Json;
import countersign.platform.Platform;
import countersign.platform.Refusal;
import io.vertx.core.Future;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Lets a customer pick a card, a payment or any other listed item by describing it. The description is looked up in the
 * platform's own list, and only the id goes into the dry run, and so into what is confirmed.
 */
final class DescribedItems extends ForwardingPlatform {
    private static final int MOST_PAGES = 5;
    private static final int MOST_SHOWN = 10;

    private final Map<String, ItemList> lists;
    private final Glossary glossary;
    private final Clock clock;

    DescribedItems(Platform platform, Map<String, ItemList> lists, Glossary glossary, Clock clock) {
        super(platform);
        this.lists = lists;
        this.glossary = glossary;
        this.clock = clock;
    }

    @Override
    public Future<Preview> dryRun(Request request, RecentActions recent) {
        ItemList list = lists.get(request.call().name());
        if (list == null
                || !offered().containsKey(list.tool())
                || !offered().getOrDefault(request.call().name(), Set.of()).contains(list.argument())) {
            return platform.dryRun(request, recent);
        }
        Search search = new Search(list, request, recent);
        return list.idFirst()
                ? platform.dryRun(request, recent)
                        .recover(fault -> isUnknown(fault) ? search.run() : failedFuture(fault))
                : search.run();
    }

    private static boolean isUnknown(Throwable fault) {
        return fault instanceof Refusal refusal
                && Set.of("not_found", "unknown_strategy").contains(refusal.code());
    }

    /** One look for the item that a call describes. */
    private final class Search {
        private final ItemList list;
        private final Request request;
        private final RecentActions recent;
        private final String said;
        private final LocalDate today;
        private final List<ListedItem> items = new ArrayList<>();

        Search(ItemList list, Request request, RecentActions recent) {
            this.list = list;
            this.request = request;
            this.recent = recent;
            said = request.call().args().path(list.argument()).asText();
            today = LocalDate.ofInstant(clock.instant(), request.zone());
        }

        /** For a caller who may act but not view, the platform reads the argument by itself. */
        Future<Preview> run() {
            Future<Void> listed = request.caller().mayUse(list.tool(), "read") ? read(1) : succeededFuture();
            return listed.recover(fault -> fault instanceof Refusal ? succeededFuture() : failedFuture(fault))
                    .compose(done -> pick());
        }

        /** Goes on to later pages only while nothing fits. */
        private Future<Void> read(int page) {
            Set<String> honoured = offered().getOrDefault(list.tool(), Set.of());
            JsonNode args = Json.copy(list.call().args())
                    .put("page", page > 1 ? page : null)
                    .removeNulls()
                    .retain(honoured);
            return platform.read(with(new ToolCall(list.tool(), args))).compose(result -> {
                result.path(list.field()).forEach(item -> items.add(ListedItem.of(item, list, request.zone())));
                boolean hasMore = result.path("more").asBoolean() && honoured.contains("page") && page < MOST_PAGES;
                return hasMore && !isId() && fitting().isEmpty() ? read(page + 1) : succeededFuture();
            });
        }

        private boolean isId() {
            return items.stream().anyMatch(item -> item.id().equalsIgnoreCase(said));
        }

        private List<ListedItem> suitable() {
            return items.stream().filter(item -> list.suits(item.json())).toList();
        }

        /** One that does not suit the action is picked for want of another, so that the platform can say why not. */
        private List<ListedItem> fitting() {
            List<ListedItem> fitting = described(suitable());
            if (!fitting.isEmpty()) {
                return fitting;
            }
            List<ListedItem> unsuitable = described(items);
            return unsuitable.size() == 1 ? unsuitable : List.of();
        }

        private List<ListedItem> described(List<ListedItem> among) {
            return glossary.find(said, words -> new ItemDescription(words, today).fitting(among));
        }

        private Future<Preview> pick() {
            List<ListedItem> fitting = isId() ? List.of() : fitting();
            if (fitting.isEmpty()) {
                return platform.dryRun(request, recent)
                        .recover(fault -> failedFuture(
                                isUnknown(fault) && !suitable().isEmpty()
                                        ? listing(((Refusal) fault).code(), suitable())
                                        : fault));
            }
            if (fitting.size() > 1 && !interchangeable(fitting)) {
                return failedFuture(listing("which_one", fitting).among(list.argument(), ListedItem.options(fitting)));
            }
            return platform.dryRun(
                    with(request.call().with(list.argument(), fitting.get(0).id())), recent);
        }

        /** Two like orders or charges of the customer's own. Cards or strategies that look alike are not the same. */
        private boolean interchangeable(List<ListedItem> fitting) {
            JsonNode first = fitting.get(0).json();
            return (first.has("amount") || first.has("threshold"))
                    && fitting.stream().map(ListedItem::values).distinct().count() == 1;
        }

        private Refusal listing(String code, List<ListedItem> shown) {
            JsonNode result = Json.object()
                    .set(
                            list.field(),
                            Json.array()
                                    .addAll(shown.stream()
                                            .limit(MOST_SHOWN)
                                            .map(ListedItem::json)
                                            .toList()));
            return new Refusal(code, Json.EMPTY, new Part.Result(new ToolCall(list.tool(), Json.EMPTY), result, null));
        }

        private Request with(ToolCall call) {
            return new Request(request.id(), request.caller(), call, request.zone());
        }
    }
}
