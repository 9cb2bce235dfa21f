package countersign.planning.grounding;

/**
 * Why a model's prose may not go out.
 *
 * @param words the part of it that is at fault, to tell the model; empty if no one part is
 */
public record Fault(String kind, String words) {}
