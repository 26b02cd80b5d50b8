import java.io.*;
import java.util.*;

public class Main {
    static class Zhuangtai {
        int x, y;
        ArrayList<Integer> shitou = new ArrayList<>();
    }

    static int[][] fangxiang = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };
    static int hang, lie, zhongdian;

    static int qiujie(Zhuangtai qidian) {
        List<Zhuangtai> dangqian = new ArrayList<>();
        dangqian.add(qidian);
        // 一层一层扩展
        for (int bu = 1; bu < 10; bu++) {
            List<Zhuangtai> xiayiceng = new ArrayList<>();
            for (Zhuangtai z : dangqian) {
                for (int[] f : fangxiang) {
                    int x = z.x + f[0];
                    int y = z.y + f[1];
                    for (int ju = 0; x >= 0 && x < hang && y >= 0 && y < lie; ju++) {
                        int hao = x * lie + y;
                        if (hao == zhongdian)
                            return bu;
                        if (z.shitou.contains(hao)) {
                            if (ju > 0) {
                                Zhuangtai xin = new Zhuangtai();
                                xin.x = x - f[0];
                                xin.y = y - f[1];
                                xin.shitou.addAll(z.shitou);
                                xin.shitou.remove(hao);
                                xiayiceng.add(xin);
                            }
                            break;
                        }
                        x += f[0];
                        y += f[1];
                    }
                }
            }
            dangqian = xiayiceng;
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        PrintWriter out = new PrintWriter(System.out);
        while (sc.hasNext()) {
            lie = sc.nextInt();
            hang = sc.nextInt();
            if (lie == 0)
                break;
            Zhuangtai qidian = new Zhuangtai();
            for (int i = 0; i < hang * lie; i++) {
                int v = sc.nextInt();
                if (v == 1) {
                    qidian.shitou.add(i);
                } else if (v == 2) {
                    qidian.x = i / lie;
                    qidian.y = i % lie;
                } else if (v == 3) {
                    zhongdian = i;
                }
            }
            out.println(qiujie(qidian));
        }
    }
}
