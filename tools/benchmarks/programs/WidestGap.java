import java.util.Scanner;
import java.util.stream.IntStream;

public class WidestGap {
  public static void main(String[] words) {
    Scanner input = new Scanner(System.in);
    int[] values = IntStream.generate(input::nextInt).limit(input.nextInt()).sorted().toArray();
    System.out.println(values[values.length - 1] - values[0]);
  }
}
