import java.util.Arrays;
import java.util.Scanner;

/** The grid is full at every even second. From second 3 on, the odd seconds alternate between two grids. */
public class Solution {
  private static char[][] full(int rows, int columns) {
    char[][] grid = new char[rows][columns];
    for (char[] row : grid) Arrays.fill(row, 'O');
    return grid;
  }

  private static char[][] afterBlast(char[][] bombs) {
    int rows = bombs.length;
    int columns = bombs[0].length;
    char[][] left = full(rows, columns);
    for (int i = 0; i < rows; i++) {
      for (int j = 0; j < columns; j++) {
        if (bombs[i][j] != 'O') continue;
        left[i][j] = '.';
        if (i > 0) left[i - 1][j] = '.';
        if (j > 0) left[i][j - 1] = '.';
        if (i + 1 < rows) left[i + 1][j] = '.';
        if (j + 1 < columns) left[i][j + 1] = '.';
      }
    }
    return left;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int rows = in.nextInt();
    int columns = in.nextInt();
    int seconds = in.nextInt();
    char[][] grid = new char[rows][];
    for (int i = 0; i < rows; i++) grid[i] = in.next().toCharArray();

    if (seconds % 2 == 0) {
      grid = full(rows, columns);
    } else if (seconds % 4 == 3) {
      grid = afterBlast(grid);
    } else if (seconds > 1) {
      grid = afterBlast(afterBlast(grid));
    }

    StringBuilder text = new StringBuilder();
    for (char[] row : grid) text.append(row).append('\n');
    System.out.print(text);
  }
}
