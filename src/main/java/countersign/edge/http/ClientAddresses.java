package countersign.edge.http;

import countersign.infra.config.Settings;
import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import io.vertx.core.http.HttpServerRequest;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where a request came from. Anyone can write {@code X-Forwarded-For}, so only what a trusted proxy added counts. */
public record ClientAddresses(List<IpSubnetFilterRule> proxies) {
    private static final Pattern RANGE = Pattern.compile("([^/]+)(?:/([0-9]{1,3}))?");

    /** Some proxies add the port. */
    private static final Pattern WITH_PORT = Pattern.compile("(\\[.*]|[0-9.]+):[0-9]+");

    static ClientAddresses read(Settings settings) {
        List<IpSubnetFilterRule> proxies = new ArrayList<>();
        for (String entry : settings.list("trusted_proxies")) {
            Matcher range = RANGE.matcher(entry);
            InetAddress address = range.matches() ? parse(range.group(1)) : null;
            int bits = address == null ? 0 : address.getAddress().length * 8;
            int prefix = address == null || range.group(2) == null ? bits : Integer.parseInt(range.group(2));
            if (address == null || prefix > bits) {
                settings.problem(
                        "COUNTERSIGN_TRUSTED_PROXIES: \"" + entry + "\" is not an address or a range like 10.0.0.0/8");
            } else {
                proxies.add(new IpSubnetFilterRule(address, prefix, IpFilterRuleType.ACCEPT));
            }
        }
        return new ClientAddresses(List.copyOf(proxies));
    }

    /** An IPv6 client has a whole /64 to choose from, so that is its address. */
    String of(HttpServerRequest request) {
        InetAddress client = parse(request.connection().remoteAddress().hostAddress());
        List<String> hops = List.of(
                String.join(",", request.headers().getAll("x-forwarded-for")).split(",", -1));
        for (int i = hops.size() - 1; i >= 0 && client != null && isProxy(client); i--) {
            InetAddress earlier = parse(hops.get(i).strip());
            if (earlier == null) {
                break;
            }
            client = earlier;
        }
        return client == null
                ? "unknown"
                : HexFormat.of().formatHex(client.getAddress(), 0, client instanceof Inet6Address ? 8 : 4);
    }

    private boolean isProxy(InetAddress address) {
        return proxies.stream().anyMatch(range -> range.matches(new InetSocketAddress(address, 0)));
    }

    /** Looks up no name. */
    private static @Nullable InetAddress parse(String text) {
        Matcher withPort = WITH_PORT.matcher(text);
        return NetUtil.createInetAddressFromIpAddressString(withPort.matches() ? withPort.group(1) : text);
    }
}
