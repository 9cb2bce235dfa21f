package countersign.planning.learning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Learns from labelled sentences which label a new one is most like: one linear support vector machine for each label,
 * against all the others. The same examples always give the same model. Building blocks; afterwards any thread may ask.
 */
public final class LinearModel {
    /** How dearly a misjudged example counts against small weights. */
    private static final float COST = 1f;

    private static final int PASSES = 20;
    /** An example this far on the right side of a label's boundary is not looked at again for that label. */
    private static final float SETTLED = 0.3f;
    /** The value of a feature that every sentence has. It lets a message with nothing familiar in it score low. */
    private static final float BIAS = 0.5f;

    /** The length to which each group of features is scaled. */
    private static final float GROUP = 0.7f;

    /** {@code label} counts from 0. */
    public record Example(int label, Features features) {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Vector(int[] ids, float[] values) {
        float dot(float[] weights) {
            float sum = 0;
            for (int i = 0; i < ids.length; i++) {
                sum += weights[ids[i]] * values[i];
            }
            return sum;
        }

        void addTo(float[] weights, float times) {
            for (int i = 0; i < ids.length; i++) {
                weights[ids[i]] += values[i] * times;
            }
        }

        float squaredLength() {
            float sum = 0;
            for (float value : values) {
                sum += value * value;
            }
            return sum;
        }
    }

    /** Each feature's place among the weights. Place 0 is the bias. */
    private final Map<String, Integer> ids = new HashMap<>();

    private final float[] rarity;
    private final float unknownRarity;
    private final float[][] weights;

    public LinearModel(int labels, List<Example> examples) {
        int[] uses = new int
                [1
                        + examples.stream()
                                .mapToInt(example -> example.features().size())
                                .sum()];
        for (Example example : examples) {
            for (Set<String> group : example.features().groups()) {
                for (String feature : group) {
                    uses[ids.computeIfAbsent(feature, first -> ids.size() + 1)]++;
                }
            }
        }
        rarity = new float[ids.size() + 1];
        for (int id = 1; id < rarity.length; id++) {
            rarity[id] = rarity(uses[id], examples.size());
        }
        unknownRarity = rarity(0, examples.size());
        List<Example> shuffled = new ArrayList<>(examples);
        Collections.shuffle(shuffled, new Random(1));
        Vector[] vectors =
                shuffled.stream().map(example -> vector(example.features())).toArray(Vector[]::new);
        float[] curvature = new float[vectors.length];
        for (int i = 0; i < vectors.length; i++) {
            curvature[i] = vectors[i].squaredLength() + 1 / (2 * COST);
        }
        int[] labelOf = shuffled.stream().mapToInt(Example::label).toArray();
        weights = IntStream.range(0, labels)
                .mapToObj(label -> learn(label, labelOf, vectors, curvature))
                .toArray(float[][]::new);
    }

    /** A score for each label: about 1 for a sentence like its examples, and about -1 for one like the others. */
    public float[] scores(Features features) {
        Vector vector = vector(features);
        float[] scores = new float[weights.length];
        for (int label = 0; label < scores.length; label++) {
            scores[label] = vector.dot(weights[label]);
        }
        return scores;
    }

    /** The labels in the order of their scores. */
    public static int[] bestFirst(float[] scores) {
        return IntStream.range(0, scores.length)
                .boxed()
                .sorted(Comparator.comparingDouble(label -> -scores[label]))
                .mapToInt(label -> label)
                .toArray();
    }

    /** Dual coordinate descent on the squared hinge loss (Hsieh and others, 2008). */
    private float[] learn(int label, int[] labelOf, Vector[] vectors, float[] curvature) {
        float[] learnt = new float[rarity.length];
        float[] pull = new float[vectors.length];
        boolean[] settled = new boolean[vectors.length];
        for (int pass = 0; pass < PASSES; pass++) {
            for (int i = 0; i < vectors.length; i++) {
                if (settled[i]) {
                    continue;
                }
                int side = labelOf[i] == label ? 1 : -1;
                float slope = side * vectors[i].dot(learnt) - 1 + pull[i] / (2 * COST);
                float step = Math.max(-pull[i], -slope / curvature[i]);
                if (step != 0) {
                    pull[i] += step;
                    vectors[i].addTo(learnt, side * step);
                }
                settled[i] = pass > 0 && pull[i] == 0 && slope > SETTLED;
            }
        }
        return learnt;
    }

    private static float rarity(int uses, int examples) {
        return (float) (1 + Math.log((1.0 + examples) / (1 + uses)));
    }

    /** A feature that no example has still takes its share of its group's length, so strange words weaken a match. */
    private Vector vector(Features features) {
        int[] known = new int[features.size() + 1];
        float[] values = new float[known.length];
        values[0] = BIAS;
        int count = 1;
        for (Set<String> group : features.groups()) {
            int first = count;
            float squares = 0;
            for (String feature : group) {
                Integer id = ids.get(feature);
                float value = id == null ? unknownRarity : rarity[id];
                squares += value * value;
                if (id != null) {
                    known[count] = id;
                    values[count++] = value;
                }
            }
            for (int i = first; i < count; i++) {
                values[i] *= GROUP / (float) Math.sqrt(squares);
            }
        }
        return new Vector(Arrays.copyOf(known, count), Arrays.copyOf(values, count));
    }
}
