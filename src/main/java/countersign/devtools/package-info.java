/**
 * What helps someone try or check a set-up: the demo, its sandbox of play money, {@code eval} and {@code check}. It may
 * start a gateway and call a platform, a model or a chat provider, but may not touch {@code actions} or {@code audit}.
 */
package countersign.devtools;
