import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;

/** Calls a Java method with the JSON values on standard input, in whatever types it declares. */
public class JudgeDriver {
    private static final String CLASS = "@class@";
    /** Each has a method's name, the number of its parameters, and the index of the one that is the result. */
    private static final String[] CALLS = "@calls@".split(",");
    private static final boolean IS_CLASS = CALLS[0].startsWith("new ");
    private static Object object;

    public static void main(String[] unused) throws Throwable {
        System.setOut(System.err);
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        try (OutputStream out = new FileOutputStream(FileDescriptor.out)) {
            do {
                Writer writer = new Writer();
                if (IS_CLASS) writer.json.append('[');
                for (int left = IS_CLASS ? Integer.parseInt(lines.readLine()) : 1; left > 0; left--) {
                    writer.add(call(CALLS[IS_CLASS ? Integer.parseInt(lines.readLine()) : 0].split(" "), lines));
                }
                out.write(writer.json.append(IS_CLASS ? "]\n" : "\n").toString().getBytes(StandardCharsets.UTF_8));
            } while (lines.ready());
        }
    }

    private static Object call(String[] call, BufferedReader lines) throws Throwable {
        StringBuilder input = new StringBuilder();
        for (int left = Integer.parseInt(call[1]); left > 0; left--) input.append(lines.readLine()).append('\n');
        int changed = Integer.parseInt(call[2]);
        String misfit = "no method takes these arguments";
        for (Executable overload : overloads(call[0])) {
            Object[] arguments;
            try {
                arguments = new Reader(input.toString()).arguments(overload.getGenericParameterTypes());
            } catch (IllegalArgumentException refusal) {
                if (refusal.getMessage() != null) misfit = refusal.getMessage();
                continue;
            }
            Object result = invoke(overload, arguments);
            return changed >= 0 ? arguments[changed] : changed == -1 ? result : null;
        }
        fail(misfit);
        return null;
    }

    /** The public ones come first. */
    private static List<Executable> overloads(String name) throws ClassNotFoundException {
        Class<?> type = Class.forName(CLASS);
        Executable[] all = name.equals("new") ? type.getDeclaredConstructors() : type.getDeclaredMethods();
        List<Executable> found = new ArrayList<>();
        for (Executable each : all) {
            if (each instanceof Method && !each.getName().equals(name)) continue;
            each.setAccessible(true);
            found.add(Modifier.isPublic(each.getModifiers()) ? 0 : found.size(), each);
        }
        return found;
    }

    private static Object invoke(Executable callee, Object[] arguments) throws Throwable {
        try {
            if (callee instanceof Constructor) return object = ((Constructor<?>) callee).newInstance(arguments);
            boolean needsObject = !IS_CLASS && !Modifier.isStatic(callee.getModifiers());
            return ((Method) callee).invoke(needsObject ? create(callee.getDeclaringClass()) : object, arguments);
        } catch (InvocationTargetException wrapper) {
            throw withoutDriverFrames(wrapper.getCause());
        }
    }

    private static Throwable withoutDriverFrames(Throwable thrown) {
        StackTraceElement[] frames = thrown.getStackTrace();
        int own = 0;
        while (own < frames.length && !frames[own].getClassName().startsWith("jdk.internal.reflect.")) own++;
        thrown.setStackTrace(Arrays.copyOf(frames, own));
        return thrown;
    }

    /** An inner class needs an instance of the class around it. */
    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> maker = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        maker.setAccessible(true);
        return outer == null ? maker.newInstance() : maker.newInstance(create(outer));
    }

    private static Field field(Class<?> node, String name) throws NoSuchFieldException {
        Field field = node.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }

    private static final class Reader {
        private final String text;
        private int at;
        private List<Object> nodes = new ArrayList<>();

        Reader(String text) {
            this.text = text;
        }

        Object[] arguments(Type[] types) throws ReflectiveOperationException {
            Object[] values = new Object[types.length];
            for (int index = 0; index < types.length; index++) {
                if (at == text.length()) throw new IllegalArgumentException();
                values[index] = next(types[index]);
                at++;
            }
            if (at < text.length()) throw new IllegalArgumentException();
            return values;
        }

        private Object next(Type type) throws ReflectiveOperationException {
            Class<?> raw = rawClass(type);
            if (raw.isArray()) {
                boolean isGeneric = type instanceof GenericArrayType;
                List<Object> items =
                    items(isGeneric ? ((GenericArrayType) type).getGenericComponentType() : raw.getComponentType());
                Object array = Array.newInstance(raw.getComponentType(), items.size());
                for (int index = 0; index < items.size(); index++) Array.set(array, index, items.get(index));
                return array;
            }
            if (Iterable.class.isAssignableFrom(raw)) {
                boolean isGeneric = type instanceof ParameterizedType;
                return collection(raw, items(isGeneric ? ((ParameterizedType) type).getActualTypeArguments()[0] : Object.class));
            }
            if (raw == String.class) return string();
            if (raw == char.class || raw == Character.class) return string().charAt(0);
            if (text.charAt(at) != '[') return raw.getName().endsWith("TreeNode") ? node(raw) : scalar(raw);
            if (raw.getName().endsWith("ListNode")) return linked(raw, field(raw, "next"));
            if (raw.getName().endsWith("TreeNode")) return linked(raw, field(raw, "left"), field(raw, "right"));
            if (raw == Object.class) return items(raw);
            throw misfit("[...]");
        }

        private static Class<?> rawClass(Type type) {
            if (type instanceof ParameterizedType) return rawClass(((ParameterizedType) type).getRawType());
            if (type instanceof GenericArrayType) {
                return Array.newInstance(rawClass(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
            }
            return type instanceof Class ? (Class<?>) type : Object.class;
        }

        @SuppressWarnings("unchecked")
        private static Object collection(Class<?> raw, List<Object> items) throws ReflectiveOperationException {
            if (raw.isInstance(items)) return items;
            if (raw.isAssignableFrom(LinkedList.class)) return new LinkedList<>(items);
            if (raw.isAssignableFrom(LinkedHashSet.class)) return new LinkedHashSet<>(items);
            Collection<Object> other = (Collection<Object>) raw.getConstructor().newInstance();
            other.addAll(items);
            return other;
        }

        private List<Object> items(Type element) throws ReflectiveOperationException {
            List<Object> items = new ArrayList<>();
            if (text.charAt(at) == '"' && (element == char.class || element == Character.class)) {
                for (char character : string().toCharArray()) items.add(character);
                return items;
            }
            if (!accept("[")) throw misfit(word());
            while (!accept("]")) {
                items.add(accept("null") ? null : next(element));
                accept(",");
            }
            return items;
        }

        /** The node of the last tree that has the value. */
        private Object node(Class<?> type) throws ReflectiveOperationException {
            Object value = scalar(int.class);
            for (Object node : nodes) {
                if (field(type, "val").get(node).equals(value)) return node;
            }
            Constructor<?> maker = type.getDeclaredConstructor(int.class);
            maker.setAccessible(true);
            return maker.newInstance(value);
        }

        /** A list is a tree whose nodes have one link. */
        private Object linked(Class<?> type, Field... links) throws ReflectiveOperationException {
            Constructor<?> maker = type.getDeclaredConstructor(int.class);
            maker.setAccessible(true);
            nodes = new ArrayList<>();
            int place = -1;
            for (Object value : items(int.class)) {
                if (value != null) {
                    Object node = maker.newInstance(value);
                    if (place >= 0) links[place % links.length].set(nodes.get(place / links.length), node);
                    nodes.add(node);
                }
                place++;
            }
            return nodes.isEmpty() ? null : nodes.get(0);
        }

        private Object scalar(Class<?> type) {
            if (type == Object.class && text.charAt(at) == '"') return string();
            String word = word();
            try {
                if (type == int.class || type == Integer.class || type == Object.class) return Integer.valueOf(word);
                if (type == long.class || type == Long.class) return Long.valueOf(word);
                if (type == double.class || type == Double.class) return Double.valueOf(word);
                if (type == float.class || type == Float.class) return Float.valueOf(word);
                if (type == short.class || type == Short.class) return Short.valueOf(word);
                if (type == byte.class || type == Byte.class) return Byte.valueOf(word);
                if (type == BigInteger.class) return new BigInteger(word);
            } catch (NumberFormatException outOfRange) {
                throw misfit(word);
            }
            boolean isTruth = word.equals("true") || word.equals("false");
            if (isTruth && (type == boolean.class || type == Boolean.class)) return Boolean.valueOf(word);
            throw misfit(word);
        }

        private String word() {
            int start = at;
            while (",]\n".indexOf(text.charAt(at)) < 0) at++;
            return text.substring(start, at);
        }

        private String string() {
            StringBuilder value = new StringBuilder();
            if (accept("[")) {
                for (; !accept("]"); accept(",")) value.append(string());
                return value.toString();
            }
            if (!accept("\"")) throw misfit(word());
            for (char next; (next = text.charAt(at++)) != '"'; value.append(next)) {
                if (next != '\\' || (next = text.charAt(at++)) != 'u') continue;
                next = (char) Integer.parseInt(text.substring(at, at + 4), 16);
                at += 4;
            }
            return value.toString();
        }

        private boolean accept(String word) {
            if (!text.startsWith(word, at)) return false;
            at += word.length();
            return true;
        }

        private static IllegalArgumentException misfit(String value) {
            return new IllegalArgumentException(
                "the argument " + value + " does not fit the type that the function declares");
        }
    }

    private static final class Writer {
        final StringBuilder json = new StringBuilder();

        void add(Object value) throws ReflectiveOperationException {
            if (json.length() > 0 && json.charAt(json.length() - 1) != '[') json.append(',');
            if (value == null || value instanceof Number || value instanceof Boolean) {
                json.append(value);
            } else if (value instanceof CharSequence || value instanceof Character) {
                string(value.toString());
            } else {
                json.append('[');
                items(value);
                json.append(']');
            }
        }

        private void string(String text) {
            json.append('"');
            for (char next : text.toCharArray()) {
                if (next >= ' ' && next != '"' && next != '\\') {
                    json.append(next);
                } else {
                    json.append("\\u00").append(Character.forDigit(next / 16, 16)).append(Character.forDigit(next % 16, 16));
                }
            }
            json.append('"');
        }

        private void items(Object value) throws ReflectiveOperationException {
            Class<?> type = value.getClass();
            if (type.isArray()) {
                for (int index = 0; index < Array.getLength(value); index++) add(Array.get(value, index));
            } else if (value instanceof Iterable) {
                for (Object item : (Iterable<?>) value) add(item);
            } else if (type.getName().endsWith("ListNode")) {
                list(value, field(type, "val"), field(type, "next"));
            } else if (type.getName().endsWith("TreeNode")) {
                tree(value, field(type, "val"), field(type, "left"), field(type, "right"));
            } else {
                fail("the judge cannot read a result of type " + type.getName());
            }
        }

        private void list(Object head, Field val, Field next) throws ReflectiveOperationException {
            for (Object node = head, ahead = head; node != null; node = next.get(node)) {
                add(val.get(node));
                for (int step = 0; step < 2 && ahead != null; step++) ahead = next.get(ahead);
                if (ahead != null && ahead == next.get(node)) fail("the list in the result has a cycle");
            }
        }

        private void tree(Object root, Field val, Field left, Field right) throws ReflectiveOperationException {
            List<Object> nodes = new ArrayList<>();
            nodes.add(root);
            for (int index = 0; index < nodes.size(); index++) {
                Object node = nodes.get(index);
                add(node == null ? null : val.get(node));
                if (node == null) continue;
                nodes.add(left.get(node));
                nodes.add(right.get(node));
            }
        }
    }
}
