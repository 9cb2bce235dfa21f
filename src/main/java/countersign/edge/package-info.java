/**
 * Where customers meet the gateway: HTTP, the chat apps, and the renderer that turns a reply's parts into words. It may
 * touch {@code core}, {@code identity}, {@code infra} and the model's budget, and reaches all else over the bus.
 */
package countersign.edge;
