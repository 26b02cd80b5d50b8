import java.io.*;

public class Curling {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int[][] step = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };
    static int[][] g;
    static int n, m, result;

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static void dfs(int i, int j, int count) {
        if (count >= result)
            return;
        for (int[] s : step) {
            int a = i + s[0], b = j + s[1];
            if (g[a][b] == 1)
                continue;
            for (; a >= 1 && a <= n && b >= 1 && b <= m; a += s[0], b += s[1]) {
                if (g[a][b] == 3) {
                    result = Math.min(result, count);
                    return;
                }
                if (g[a][b] == 1) {
                    g[a][b] = 0;
                    dfs(a - s[0], b - s[1], count + 1);
                    g[a][b] = 1;
                }
            }
        }
    }

    public static void main(String[] args) throws IOException {
        while ((m = next()) != 0) {
            n = next();
            g = new int[n + 2][m + 2];
            int si = 0, sj = 0;
            for (int i = 1; i <= n; i++)
                for (int j = 1; j <= m; j++)
                    if ((g[i][j] = next()) == 2) {
                        si = i;
                        sj = j;
                    }
            result = 11;
            dfs(si, sj, 1);
            System.out.println(result > 10 ? -1 : result);
        }
    }
}
