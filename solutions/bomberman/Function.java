import java.util.*;

// A bare function, as HackerRank asks for it. The judge supplies the imports and the input.
class Result {
    public static List<String> bomberMan(int n, List<String> grid) {
        if (n == 1) return grid;
        if (n % 2 == 0) return Collections.nCopies(grid.size(), "O".repeat(grid.get(0).length()));
        List<String> afterOneBlast = detonate(grid);
        return n % 4 == 3 ? afterOneBlast : detonate(afterOneBlast);
    }

    /** What is left of a full grid once the given bombs have gone off. */
    private static List<String> detonate(List<String> bombs) {
        List<String> left = new ArrayList<>();
        for (int r = 0; r < bombs.size(); r++) {
            StringBuilder row = new StringBuilder();
            for (int c = 0; c < bombs.get(r).length(); c++) {
                boolean hit = isBomb(bombs, r, c) || isBomb(bombs, r - 1, c) || isBomb(bombs, r + 1, c)
                    || isBomb(bombs, r, c - 1) || isBomb(bombs, r, c + 1);
                row.append(hit ? '.' : 'O');
            }
            left.add(row.toString());
        }
        return left;
    }

    private static boolean isBomb(List<String> grid, int r, int c) {
        return r >= 0 && r < grid.size() && c >= 0 && c < grid.get(r).length() && grid.get(r).charAt(c) == 'O';
    }
}
