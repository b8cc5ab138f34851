/** Stands in for javafx.util.Pair, which LeetCode supplies and the JDK does not. */
@SuppressWarnings("serial")
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) {
        super(key, value);
    }

    @Override
    public int hashCode() {
        return java.util.Objects.hashCode(getKey()) * 1000003 + java.util.Objects.hashCode(getValue());
    }
}
