<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name></name>
    <message>
        <source>mode({values})</source>
        <translation>眾數({values})</translation>
    </message>
    <message>
        <source>median({values})</source>
        <translation>中位數({values})</translation>
    </message>
    <message>
        <source>“...” stands for values that were not printed. Print them all.</source>
        <translation>「...」表示有數值未印出。請完整印出。</translation>
    </message>
    <message>
        <source>Give the centres ({k} × {columns} values) or one label for each row ({rows}).</source>
        <translation>請提供群集中心（{k} × {columns} 個值），或為每列提供一個群集標籤（共 {rows} 列）。</translation>
    </message>
    <message>
        <source>Row {row} must be in exactly one group.</source>
        <translation>第 {row} 列必須恰好屬於一組。</translation>
    </message>
    <message>
        <source>It matches this run&apos;s result, with J = {J}.</source>
        <translation>與本次執行的結果相符，J = {J}。</translation>
    </message>
    <message>
        <source>It does not match. Your J is {yours}; this run ends at {ours}.</source>
        <translation>不相符。你的 J 為 {yours}，本次執行最後為 {ours}。</translation>
    </message>
    <message>
        <source>It is this run after iteration {number}. Keep iterating.</source>
        <translation>這是本次執行第 {number} 次迭代後的結果，請繼續迭代。</translation>
    </message>
    <message>
        <source>These are the starting centres. Keep iterating.</source>
        <translation>這些是初始群集中心，請繼續迭代。</translation>
    </message>
    <message>
        <source>It matches this run&apos;s result to the digits that you gave, with J = {J}.</source>
        <translation>在你提供的位數內，與本次執行的結果一致，J = {J}。</translation>
    </message>
    <message>
        <source>These digits are too few to tell. Give more decimal places.</source>
        <translation>位數太少，無法判斷。請提供更多小數位數。</translation>
    </message>
    <message>
        <source>Every row is in the same cluster as in this run.</source>
        <translation>每一列所屬的群集都與本次執行相同。</translation>
    </message>
    <message>
        <source>It is another valid stopping point: other starts, or another tie rule, lead there.</source>
        <translation>這是另一個有效的收斂結果：改用其他初始中心，或距離相等時採用其他規則，就會得到它。</translation>
    </message>
    <message>
        <source>It is not a stopping point: one more iteration would change it.</source>
        <translation>這還不是收斂結果：再迭代一次仍會改變。</translation>
    </message>
    <message>
        <source>Rows in another cluster ({count}): {rows}</source>
        <translation>所屬群集不同的列（共 {count} 列）：{rows}</translation>
    </message>
    <message>
        <source>That J keeps the iteration&apos;s clusters. Assigning the points again, as some libraries do, gives {J}.</source>
        <translation>這個 J 沿用該次迭代的分群。若像某些函式庫那樣再指派一次，則得到 {J}。</translation>
    </message>
    <message>
        <source>Every row is in the right cluster, so check how you computed the centres.</source>
        <translation>每列所屬的群集都正確，請檢查群集中心的計算。</translation>
    </message>
    <message>
        <source>k is {k}, but the number of different labels is {count}.</source>
        <translation>k 為 {k}，但標籤有 {count} 種。</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>群集</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>size</source>
        <translation>點數</translation>
    </message>
    <message>
        <source>share of J (%)</source>
        <translation>占 J 的比例（%）</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>半徑</translation>
    </message>
    <message>
        <source>most typical row</source>
        <translation>最具代表性的列</translation>
    </message>
    <message>
        <source>medoid row</source>
        <translation>中心點所在列</translation>
    </message>
    <message>
        <source>farthest row</source>
        <translation>最遠的列</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>群集概況</translation>
    </message>
    <message>
        <source>Known classes</source>
        <translation>已知類別</translation>
    </message>
    <message>
        <source>Best found</source>
        <translation>已知最佳</translation>
    </message>
    <message>
        <source>Final J by start</source>
        <translation>各初始化方法的最終 J</translation>
    </message>
    <message>
        <source>start</source>
        <translation>初始化方法</translation>
    </message>
    <message>
        <source>reach the best (%)</source>
        <translation>達到最佳（%）</translation>
    </message>
    <message>
        <source>mean iterations</source>
        <translation>平均迭代次數</translation>
    </message>
    <message>
        <source>median J</source>
        <translation>J 的中位數</translation>
    </message>
    <message>
        <source>worst J</source>
        <translation>最差的 J</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>執行次數</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>初始化比較</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次執行</translation>
    </message>
    <message>
        <source>Pinned run</source>
        <translation>已釘選的執行</translation>
    </message>
    <message>
        <source>{measure} by iteration</source>
        <translation>{measure} 隨迭代的變化</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>迭代次數</translation>
    </message>
    <message>
        <source>Elbow: k = {k}</source>
        <translation>肘部：k = {k}</translation>
    </message>
    <message>
        <source>J against k</source>
        <translation>J 隨 k 的變化</translation>
    </message>
    <message>
        <source>Gap statistic</source>
        <translation>Gap 統計量</translation>
    </message>
    <message>
        <source>{criterion} against k</source>
        <translation>{criterion} 隨 k 的變化</translation>
    </message>
    <message>
        <source>Row {row}</source>
        <translation>第 {row} 列</translation>
    </message>
    <message>
        <source>Cluster {name}</source>
        <translation>群集 {name}</translation>
    </message>
    <message>
        <source>Centre {name}</source>
        <translation>中心 {name}</translation>
    </message>
    <message>
        <source>Points: {count}</source>
        <translation>點數：{count}</translation>
    </message>
    <message>
        <source>With the assignment held, Σ‖x − c‖² = Σ‖x − m‖² + n‖c − m‖² in each cluster, because Σ(x − m) = 0 about the mean m. So J = {least} + {extra} = {J}, and is least at c = m.</source>
        <translation>固定指派時，對平均數 m 有 Σ(x − m) = 0，故每個群集內 Σ‖x − c‖² = Σ‖x − m‖² + n‖c − m‖²。因此 J = {least} + {extra} = {J}，且在 c = m 時最小。</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均數</translation>
    </message>
    <message>
        <source>J with the assignment held</source>
        <translation>固定指派時的 J</translation>
    </message>
    <message>
        <source>Distance of centre {cluster} from its mean</source>
        <translation>中心 {cluster} 與該群集平均數的距離</translation>
    </message>
    <message>
        <source>Each centre moved to the mean of its points.</source>
        <translation>各中心移到群集內各點的平均位置。</translation>
    </message>
    <message>
        <source>Each centre moved to the median of its points.</source>
        <translation>各中心移到群集內各點的中位數位置。</translation>
    </message>
    <message>
        <source>Each centre turned to the mean direction of its points.</source>
        <translation>各中心轉向群集內各點的平均方向。</translation>
    </message>
    <message>
        <source>Each centre took the commonest values of its points.</source>
        <translation>各中心取群集內各點的眾數。</translation>
    </message>
    <message>
        <source>Each centre took the means and commonest values of its points.</source>
        <translation>各中心取群集內各點的平均數與眾數。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初始化</translation>
    </message>
    <message>
        <source>Iteration {number}, assign</source>
        <translation>第 {number} 次迭代（指派）</translation>
    </message>
    <message>
        <source>Iteration {number}, update</source>
        <translation>第 {number} 次迭代（更新）</translation>
    </message>
    <message>
        <source>Iteration {number}</source>
        <translation>第 {number} 次迭代</translation>
    </message>
    <message>
        <source>The function {name}</source>
        <translation>函式 {name}</translation>
    </message>
    <message>
        <source>Given centres</source>
        <translation>給定的中心</translation>
    </message>
    <message>
        <source>The centres are placed ({rule}).</source>
        <translation>已選定初始群集中心（{rule}）。</translation>
    </message>
    <message>
        <source>This is the best clustering that the search found.</source>
        <translation>這是搜尋找到的最佳分群。</translation>
    </message>
    <message>
        <source>{step}: {what} J = {J}</source>
        <translation>{step}：{what}J = {J}</translation>
    </message>
    <message>
        <source>Nothing changed, so the run has converged.</source>
        <translation>沒有任何變動，演算法已收斂。</translation>
    </message>
    <message>
        <source>{measure} dropped by at most {tolerance}, so the run has converged.</source>
        <translation>{measure} 的降幅不超過 {tolerance}，演算法已收斂。</translation>
    </message>
    <message>
        <source>The run stopped at the iteration cap, not converged.</source>
        <translation>已達迭代次數上限，執行停止，尚未收斂。</translation>
    </message>
    <message>
        <source>The run has not finished.</source>
        <translation>執行尚未結束。</translation>
    </message>
    <message>
        <source>Each point joined its nearest centre.</source>
        <translation>每個點都已指派給最近的中心。</translation>
    </message>
    <message>
        <source>Points that changed cluster with the previous swap: {count}. No more change now.</source>
        <translation>上一次交換使 {count} 個點換了群集。現在沒有點再變動。</translation>
    </message>
    <message>
        <source>No point changed cluster.</source>
        <translation>沒有點改變所屬群集。</translation>
    </message>
    <message>
        <source>1 point changed cluster.</source>
        <translation>有 1 個點改變了所屬群集。</translation>
    </message>
    <message>
        <source>{count} points changed cluster.</source>
        <translation>有 {count} 個點改變了所屬群集。</translation>
    </message>
    <message>
        <source>{count} empty clusters each took a far point.</source>
        <translation>{count} 個空群集各接收了一個遠處的點。</translation>
    </message>
    <message>
        <source>Cluster {cluster} was empty, and took row {row}, the farthest from its centre.</source>
        <translation>群集 {cluster} 是空的，於是接收了離所屬中心最遠的第 {row} 列。</translation>
    </message>
    <message>
        <source>No swap lowers J.</source>
        <translation>任何交換都無法降低 J。</translation>
    </message>
    <message>
        <source>The best swap: row {new} replaced row {old} as medoid {cluster}.</source>
        <translation>最佳交換：第 {new} 列取代第 {old} 列，成為中心點 {cluster}。</translation>
    </message>
    <message>
        <source>It moved no point to another cluster.</source>
        <translation>沒有點因此換群集。</translation>
    </message>
    <message>
        <source>It moved 1 point to another cluster.</source>
        <translation>有 1 個點因此換了群集。</translation>
    </message>
    <message>
        <source>It moved {count} points to another cluster.</source>
        <translation>有 {count} 個點因此換了群集。</translation>
    </message>
    <message>
        <source>Silhouette: mean about {value}, estimated from a sample</source>
        <translation>輪廓係數：平均約為 {value}（抽樣估計）</translation>
    </message>
    <message>
        <source>Silhouette: mean {value}</source>
        <translation>輪廓係數：平均為 {value}</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>群集</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>輪廓係數</translation>
    </message>
    <message>
        <source>Profile: each cluster&apos;s mean in each column</source>
        <translation>群集剖面：各群集在每一欄的平均值</translation>
    </message>
    <message>
        <source>Profile: the {shown} of {count} columns that set clusters apart most</source>
        <translation>群集剖面：{count} 欄中最能區分各群集的 {shown} 欄</translation>
    </message>
    <message>
        <source>Mean (z-score)</source>
        <translation>平均數（z 分數）</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>（空白）</translation>
    </message>
    <message>
        <source>Category shares: {column}</source>
        <translation>類別比例：{column}</translation>
    </message>
    <message>
        <source>(the commonest {shown} of {count})</source>
        <translation>（{count} 個中最常見的 {shown} 個）</translation>
    </message>
    <message>
        <source>Rows (%)</source>
        <translation>列數比例（%）</translation>
    </message>
    <message>
        <source>Component {number} ({share} of variance)</source>
        <translation>主成分 {number}（解釋 {share} 的變異）</translation>
    </message>
    <message>
        <source>Component {number}</source>
        <translation>主成分 {number}</translation>
    </message>
    <message>
        <source>Not converged: the run stopped at the iteration cap.</source>
        <translation>未收斂：執行因達到迭代次數上限而停止。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>群集中心</translation>
    </message>
    <message>
        <source>Earlier position</source>
        <translation>先前位置</translation>
    </message>
    <message>
        <source>Calinski–Harabasz</source>
        <translation>Calinski–Harabasz</translation>
    </message>
    <message>
        <source>Davies–Bouldin</source>
        <translation>Davies–Bouldin</translation>
    </message>
    <message>
        <source>b/w</source>
        <translation>b/w</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>資料點</translation>
    </message>
    <message>
        <source>cluster name</source>
        <translation>群集名稱</translation>
    </message>
    <message>
        <source>silhouette</source>
        <translation>輪廓係數</translation>
    </message>
    <message>
        <source>unfinished run</source>
        <translation>未完成的執行</translation>
    </message>
    <message>
        <source>iteration</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>points changed</source>
        <translation>換群點數</translation>
    </message>
    <message>
        <source>points moved by the swap</source>
        <translation>因交換而換群的點數</translation>
    </message>
    <message>
        <source>Centres by iteration</source>
        <translation>各次迭代的群集中心</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>標準誤</translation>
    </message>
    <message>
        <source>Choose k</source>
        <translation>選擇 k</translation>
    </message>
    <message>
        <source>sum of unsquared distances</source>
        <translation>距離總和（不取平方）</translation>
    </message>
    <message>
        <source>sum of squared distances between all pairs of centres</source>
        <translation>各中心兩兩之間的距離平方和</translation>
    </message>
    <message>
        <source>quality ratio; w is J</source>
        <translation>分群品質比；w 即 J</translation>
    </message>
    <message>
        <source>Every row has a gap in a feature. Fill the gaps, or ignore that column.</source>
        <translation>每一列的特徵都有遺漏值。請填補遺漏值，或忽略該欄。</translation>
    </message>
    <message>
        <source>There are no points yet. Draw some, paste a table or open a file.</source>
        <translation>還沒有資料點。請畫一些點、貼上表格或開啟檔案。</translation>
    </message>
    <message>
        <source>Each different number counts as a category in: {names}.</source>
        <translation>下列各欄中，每個相異的數值都算作一個類別：{names}。</translation>
    </message>
    <message>
        <source>J and distances are in the scaled space; centres are in data units.</source>
        <translation>J 與距離依縮放後的資料計算；群集中心採用原始單位。</translation>
    </message>
    <message>
        <source>There is no method “{name}”. Choose from {names}.</source>
        <translation>沒有「{name}」這種方法。可選擇：{names}。</translation>
    </message>
    <message>
        <source>J bends, but no clear clusters</source>
        <translation>J 有轉折，但沒有明顯的群集</translation>
    </message>
    <message>
        <source>No clear elbow; try k = {k}</source>
        <translation>肘部不明顯；可試試 k = {k}</translation>
    </message>
    <message>
        <source>Suggested k: {k}</source>
        <translation>建議的 k：{k}</translation>
    </message>
    <message>
        <source>The gap statistic does not apply to this method.</source>
        <translation>Gap 統計量不適用於此方法。</translation>
    </message>
    <message>
        <source>The range of k is empty. Give one such as 1..10.</source>
        <translation>k 的範圍是空的。請指定範圍，例如 1..10。</translation>
    </message>
    <message>
        <source>Each point is about to join the centre that is marked in its row.</source>
        <translation>每個點即將指派給該列中標示的中心。</translation>
    </message>
    <message>
        <source>The table and J use the scaled values; the centres below are in data units.</source>
        <translation>表格和 J 使用縮放後的數值；下方的群集中心使用資料的原始單位。</translation>
    </message>
    <message>
        <source>The distances are to {centres}.</source>
        <translation>距離是到下列中心的：{centres}。</translation>
    </message>
    <message>
        <source>{measure} dropped by {before} − {now} = {drop}.</source>
        <translation>{measure} 下降了 {before} − {now} = {drop}。</translation>
    </message>
    <message>
        <source>The clustering changed in this iteration, so the run goes on.</source>
        <translation>本次迭代改變了分群結果，因此繼續迭代。</translation>
    </message>
    <message>
        <source>tie: lowest wins</source>
        <translation>距離相等：取編號最小者</translation>
    </message>
    <message>
        <source>taken by the empty cluster</source>
        <translation>由空群集接收</translation>
    </message>
    <message>
        <source>changed from {cluster}</source>
        <translation>原屬群集 {cluster}</translation>
    </message>
    <message>
        <source>{d} to c{j}</source>
        <translation>到 c{j} 的 {d}</translation>
    </message>
    <message>
        <source>note</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>J if it replaces row {row}</source>
        <translation>取代第 {row} 列後的 J</translation>
    </message>
    <message>
        <source>Swaps weighed</source>
        <translation>候選交換</translation>
    </message>
    <message>
        <source>row</source>
        <translation>列</translation>
    </message>
    <message>
        <source>point</source>
        <translation>點</translation>
    </message>
    <message>
        <source>Given centres fix k, so a sweep cannot use them. Choose a start rule.</source>
        <translation>給定的中心已決定 k，無法用來逐一嘗試 k。請選擇一種初始化方法。</translation>
    </message>
    <message>
        <source>The option {name} cannot be “{value}”.</source>
        <translation>選項 {name} 不能是「{value}」。</translation>
    </message>
    <message>
        <source>There is no option “{name}”. Choose from {names}.</source>
        <translation>沒有「{name}」這個選項。可選擇：{names}。</translation>
    </message>
    <message>
        <source>k is {k}, but the number of centres given is {count}.</source>
        <translation>k 為 {k}，但提供了 {count} 個中心。</translation>
    </message>
    <message>
        <source>Say how many clusters to make, such as k = 3.</source>
        <translation>請指定群集數，例如 k = 3。</translation>
    </message>
    <message>
        <source>There is no start “{name}”. Choose from {names}.</source>
        <translation>沒有「{name}」這種初始化方法。可選擇：{names}。</translation>
    </message>
    <message>
        <source>Give the values of k as a range or a list, such as range(1, 11).</source>
        <translation>請以範圍或串列指定 k 的值，例如 range(1, 11)。</translation>
    </message>
    <message>
        <source>Give the starting centres as rows of one length, one for each cluster.</source>
        <translation>請逐列提供初始群集中心，每個群集一列，各列長度相同。</translation>
    </message>
    <message>
        <source>The data must be rows of equal length that hold real numbers or words, like a table.</source>
        <translation>資料必須像表格一樣，各列等長，內容為實數或文字。</translation>
    </message>
    <message>
        <source>Cannot write “{path}”: {cause}. Choose another name or folder.</source>
        <translation>無法寫入「{path}」：{cause}。請改用其他名稱或資料夾。</translation>
    </message>
    <message>
        <source>“{text}” may mean {first} or {second}. Type one of those.</source>
        <translation>「{text}」可能是 {first}，也可能是 {second}。請輸入其中一個。</translation>
    </message>
    <message>
        <source>“{cell}” may mean {first} or {second}. Choose the decimal mark.</source>
        <translation>「{cell}」可能是 {first}，也可能是 {second}。請選擇小數點符號。</translation>
    </message>
    <message>
        <source>The cells could be separated in more than one way. Choose the separator.</source>
        <translation>儲存格的分隔方式不只一種。請選擇分隔符號。</translation>
    </message>
    <message>
        <source>These cells reach past the last column. Paste them further left.</source>
        <translation>這些儲存格超出最後一欄。請貼到較左邊的位置。</translation>
    </message>
    <message>
        <source>“{word}” is not a finite number, and column “{name}” is a numeric feature. Type a number or leave the cell blank.</source>
        <translation>「{word}」不是有限數值，而「{name}」欄是數值特徵。請輸入數值或留白。</translation>
    </message>
    <message>
        <source>A column needs a name. Type one.</source>
        <translation>欄名不可空白。請輸入名稱。</translation>
    </message>
    <message>
        <source>There is a column “{name}” already. Choose another name.</source>
        <translation>已有名為「{name}」的欄。請改用其他名稱。</translation>
    </message>
    <message>
        <source>Homework: ten points</source>
        <translation>作業：十個點</translation>
    </message>
    <message>
        <source>Ten points, with the first three as the starting centres. Row 4 ties in the first iteration and joins cluster 1.</source>
        <translation>共十個點，以前三個為初始群集中心。第 1 次迭代時，第 4 列出現距離相等的情形，歸入群集 1。</translation>
    </message>
    <message>
        <source>Lab: eight points</source>
        <translation>實驗：八個點</translation>
    </message>
    <message>
        <source>Both centres start in the same group, at (4, 3) and (5, 3). The run stops when E drops by 0.1 or less.</source>
        <translation>兩個初始中心 (4, 3) 與 (5, 3) 位於同一組。E 的降幅不超過 0.1 時停止。</translation>
    </message>
    <message>
        <source>Four corners</source>
        <translation>四個角落</translation>
    </message>
    <message>
        <source>Four tight groups, with starts drawn anywhere in the bounding box. Try other seeds: many leave a cluster empty, and the run repairs it.</source>
        <translation>四組緊密的點，初始中心在資料範圍內隨機選取。試試其他亂數種子：不少種子會產生空群集，演算法會自動修補。</translation>
    </message>
    <message>
        <source>Fruit: categories by hand</source>
        <translation>水果：手算類別資料</translation>
    </message>
    <message>
        <source>Eight fruits for k-modes, with the first two as the starting centres. The distance counts mismatches. Sweet, sour and bland compete for each mode, and J ends at 6.</source>
        <translation>用 k-modes 將八個水果分群，以前兩個為初始群集中心。距離是不相符的屬性個數。各群集的眾數由甜（sweet）、酸（sour）、淡（bland）中產生，J 最後為 6。</translation>
    </message>
    <message>
        <source>A bad start</source>
        <translation>不良的初始中心</translation>
    </message>
    <message>
        <source>All three centres start in the left group. Two stay there, and the third has to cover both groups on the right. Run it and pin it, then choose the start k-means++: J ends at less than a third.</source>
        <translation>三個初始中心都在左邊那一組。其中兩個留在那裡，第三個只好兼顧右邊兩組。執行並釘選本次執行，再把初始化改為 k-means++：最後的 J 不到原來的三分之一。</translation>
    </message>
    <message>
        <source>An emptied cluster</source>
        <translation>出現空群集</translation>
    </message>
    <message>
        <source>Centre 2 starts between the groups with two points, and loses both in iteration 2. An empty cluster has no mean, so it takes the point farthest from its own centre.</source>
        <translation>中心 2 起初位於兩組之間，分到兩個點，到第 2 次迭代時全部失去。空群集沒有平均數，於是接收離所屬中心最遠的那個點。</translation>
    </message>
    <message>
        <source>The wrong k</source>
        <translation>選錯了 k</translation>
    </message>
    <message>
        <source>There are five groups, but k is 3, and k-means merges groups without complaint. The elbow is at 5: click it, and press Find best.</source>
        <translation>資料有五組，k 卻是 3，k-means 會把幾組合併而不發出任何警告。肘部在 5：按一下該處，再按「尋找最佳解」。</translation>
    </message>
    <message>
        <source>Two moons</source>
        <translation>雙月形</translation>
    </message>
    <message>
        <source>The border between two centres is always a straight line, so even the best clustering cuts across both moons. The marker shapes show the true groups.</source>
        <translation>兩個中心之間的分界永遠是直線，所以即使是最佳分群，也會把兩個月牙切開。標記的形狀代表真正的組別。</translation>
    </message>
    <message>
        <source>Unequal sizes</source>
        <translation>大小懸殊的群集</translation>
    </message>
    <message>
        <source>The centres start in exactly the right places. Run it: the border lies halfway between them, so the small group&apos;s centre takes more and more of the large group.</source>
        <translation>初始中心恰好在正確的位置。執行看看：分界位於兩個中心的正中間，於是較小一組的中心從較大一組搶走愈來愈多的點。</translation>
    </message>
    <message>
        <source>An outlier: mean and medoid</source>
        <translation>離群值：平均數與中心點</translation>
    </message>
    <message>
        <source>One far point drags centre 2 out of its group, from (10, 2) to (11, 4). Under More, choose the method k-medoids: its centre is one of the points, and stays at (10, 2).</source>
        <translation>一個遠處的點把中心 2 從 (10, 2) 拉到 (11, 4)，使它偏離原本那一組。在「更多」中把方法改為 k-medoids：它的中心必須是某個資料點，因此留在 (10, 2)。</translation>
    </message>
    <message>
        <source>Unscaled columns</source>
        <translation>未縮放的欄</translation>
    </message>
    <message>
        <source>The groups differ in age, but incomes are far larger numbers, so k-means splits by income alone. Press Standardise and then Find best, and it splits by age.</source>
        <translation>各組的差別在於年齡（age），但收入（income）的數值大得多，所以 k-means 只依收入分群。先按「標準化」再按「尋找最佳解」，就會依年齡分群。</translation>
    </message>
    <message>
        <source>Why the centre is the mean</source>
        <translation>為什麼群集中心是平均數</translation>
    </message>
    <message>
        <source>The assignment is held. Drag the star anywhere: J rises by n times the squared distance from the mean, so the mean is the one place where J is least.</source>
        <translation>指派已固定。把星號拖曳到任何位置：J 的增加量等於它與平均數距離平方的 n 倍，所以只有在平均數的位置 J 才最小。</translation>
    </message>
    <message>
        <source>Iris flowers</source>
        <translation>鳶尾花</translation>
    </message>
    <message>
        <source>Four measurements of 150 flowers of three species, two of which overlap. Collected by Anderson and published by Fisher (1936).</source>
        <translation>三種鳶尾共 150 朵花的四項測量值，其中兩種互相重疊。由 Anderson 蒐集，Fisher（1936）發表。</translation>
    </message>
    <message>
        <source>Wines</source>
        <translation>葡萄酒</translation>
    </message>
    <message>
        <source>Thirteen measurements of 178 wines from three cultivars; unscaled, proline decides everything. By Forina and others, via the UCI Machine Learning Repository.</source>
        <translation>三個葡萄品種共 178 份酒樣的十三項測量值；若不縮放，結果全由脯胺酸（proline）決定。由 Forina 等人提供，取自 UCI 機器學習資料庫。</translation>
    </message>
    <message>
        <source>Palmer penguins</source>
        <translation>帕默企鵝</translation>
    </message>
    <message>
        <source>Bills, flippers and masses of 344 penguins of three species. Collected by Gorman and Palmer Station LTER, and published by Horst, Hill and Gorman (CC0).</source>
        <translation>三種共 344 隻企鵝的嘴喙、鰭肢與體重資料。由 Gorman 與帕默站 LTER 蒐集，Horst、Hill 與 Gorman 發布（CC0）。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>z-score</source>
        <translation>z 分數標準化</translation>
    </message>
    <message>
        <source>Min–max</source>
        <translation>最小–最大正規化</translation>
    </message>
    <message>
        <source>Each centre needs one value for each of these columns: {names}.</source>
        <translation>每個中心在下列各欄都需要一個值：{names}。</translation>
    </message>
    <message>
        <source>One row has a gap in a feature and is left out.</source>
        <translation>有 1 列的特徵含遺漏值，已排除。</translation>
    </message>
    <message>
        <source>{count} rows have a gap in a feature and are left out.</source>
        <translation>有 {count} 列的特徵含遺漏值，已排除。</translation>
    </message>
    <message>
        <source>One row has a gap, filled with the column&apos;s mean.</source>
        <translation>有 1 列含遺漏值，已用該欄的平均數填補。</translation>
    </message>
    <message>
        <source>{count} rows have gaps, filled with the column&apos;s mean.</source>
        <translation>有 {count} 列含遺漏值，已用所在欄的平均數填補。</translation>
    </message>
    <message>
        <source>The same in every row: {names}.</source>
        <translation>下列欄位在每一列的值都相同：{names}。</translation>
    </message>
    <message>
        <source>Column “{name}” rises by 1 in every row, and is clustered. Leave it out if it only numbers the rows.</source>
        <translation>「{name}」欄逐列加 1，且用於分群。如果它只是流水號，請將其排除。</translation>
    </message>
    <message>
        <source>This method leaves out categories: {names}. k-prototypes would use them.</source>
        <translation>此方法不使用類別欄：{names}。k-prototypes 可以使用這些欄。</translation>
    </message>
    <message>
        <source>There is no scaling “{name}”. Use one of: {all}.</source>
        <translation>沒有「{name}」這種縮放方式。可選擇：{all}。</translation>
    </message>
    <message>
        <source>No numeric column is a feature. To cluster categories, choose the method k-modes.</source>
        <translation>特徵中沒有數值欄。若要將類別資料分群，請選擇 k-modes 方法。</translation>
    </message>
    <message>
        <source>No numeric column is a feature. Choose the columns to cluster.</source>
        <translation>特徵中沒有數值欄。請選擇要用來分群的欄。</translation>
    </message>
    <message>
        <source>Row {row} of column “{name}” holds “{word}”, which is not a number. Correct or clear the cell, or leave the column out.</source>
        <translation>「{name}」欄第 {row} 列的「{word}」不是數值。請更正或清除該儲存格，或排除該欄。</translation>
    </message>
    <message>
        <source>Row {row} of column “{name}” holds “{word}”, which is infinite or too large to square. Correct or clear the cell, or leave the column out.</source>
        <translation>「{name}」欄第 {row} 列的「{word}」是無限大，或大到無法取平方。請更正或清除該儲存格，或排除該欄。</translation>
    </message>
    <message>
        <source>It has {count} such cells.</source>
        <translation>此欄共有 {count} 個這樣的儲存格。</translation>
    </message>
    <message>
        <source>Column “{name}” needs a finite number, not “{word}”.</source>
        <translation>「{name}」欄需要有限數值，不能是「{word}」。</translation>
    </message>
    <message>
        <source>Column “{name}” has no category “{word}”. Use one of: {words}.</source>
        <translation>「{name}」欄中沒有類別「{word}」。可選擇：{words}。</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>團狀</translation>
    </message>
    <message>
        <source>Stretched</source>
        <translation>狹長</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>月牙形</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>環形</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均勻分布</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>含離群值</translation>
    </message>
    <message>
        <source>There is no shape “{name}”. Use one of: {all}.</source>
        <translation>沒有「{name}」這種形狀。可選擇：{all}。</translation>
    </message>
    <message>
        <source>Use at least one point, cluster and dimension, a seed from 0, and a spread from 0 to a million.</source>
        <translation>點數、群集數與維度至少為 1，亂數種子不小於 0，分散程度須介於 0 到一百萬。</translation>
    </message>
    <message>
        <source>Use at most {most} clusters.</source>
        <translation>群集數最多為 {most}。</translation>
    </message>
    <message>
        <source>outlier</source>
        <translation>離群值</translation>
    </message>
    <message>
        <source>class</source>
        <translation>類別</translation>
    </message>
    <message>
        <source>Column “{name}” holds text, so it cannot be a numeric feature. Make it a category instead.</source>
        <translation>「{name}」欄含有文字，無法當作數值特徵。請改設為類別特徵。</translation>
    </message>
    <message>
        <source>There are no rows of data: the table is empty. Choose another.</source>
        <translation>表格是空的，沒有資料列。請改選其他表格。</translation>
    </message>
    <message>
        <source>Line {line} holds no header. Choose another line, or 0 for none.</source>
        <translation>第 {line} 行沒有標題列。請改選其他行，或以 0 表示沒有標題列。</translation>
    </message>
    <message>
        <source>Line {line} has {count} names, but the rows have {width} cells. Say whether it is the header, or save the file with another separator.</source>
        <translation>第 {line} 行有 {count} 個名稱，但資料列有 {width} 個儲存格。請指明該行是否為標題列，或改用其他分隔符號儲存檔案。</translation>
    </message>
    <message>
        <source>“{cell}” may be one number with a decimal comma, or two numbers. Choose the decimal mark.</source>
        <translation>「{cell}」可能是以逗號為小數點的一個數，也可能是兩個數。請選擇小數點符號。</translation>
    </message>
    <message>
        <source>The table has more than {most:,} rows. Use a sample of them.</source>
        <translation>表格超過 {most:,} 列。請先抽樣再使用。</translation>
    </message>
    <message>
        <source>The table has more than {most:,} columns. Use fewer of them.</source>
        <translation>表格超過 {most:,} 欄。請減少欄數。</translation>
    </message>
    <message>
        <source>The table has more than {most:,} cells. Use fewer rows or columns.</source>
        <translation>表格超過 {most:,} 個儲存格。請減少列數或欄數。</translation>
    </message>
    <message>
        <source>The file holds more than {most} GB when unpacked. Use fewer rows or columns.</source>
        <translation>檔案解壓縮後超過 {most} GB。請減少列數或欄數。</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>逗號</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>分號</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>定位字元</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Vertical bars</source>
        <translation>直線符號</translation>
    </message>
    <message>
        <source>Full-width commas</source>
        <translation>全形逗號</translation>
    </message>
    <message>
        <source>UTF-8</source>
        <translation>UTF-8</translation>
    </message>
    <message>
        <source>UTF-16</source>
        <translation>UTF-16</translation>
    </message>
    <message>
        <source>GBK</source>
        <translation>GBK</translation>
    </message>
    <message>
        <source>Big5</source>
        <translation>Big5</translation>
    </message>
    <message>
        <source>Shift-JIS</source>
        <translation>Shift-JIS</translation>
    </message>
    <message>
        <source>Korean (CP949)</source>
        <translation>韓文（CP949）</translation>
    </message>
    <message>
        <source>Windows-1250</source>
        <translation>Windows-1250</translation>
    </message>
    <message>
        <source>Windows-1251</source>
        <translation>Windows-1251</translation>
    </message>
    <message>
        <source>Windows-1252</source>
        <translation>Windows-1252</translation>
    </message>
    <message>
        <source>Windows-1254</source>
        <translation>Windows-1254</translation>
    </message>
    <message>
        <source>The separator must be one character, such as a comma.</source>
        <translation>分隔符號必須是單一字元，例如逗號。</translation>
    </message>
    <message>
        <source>The decimal mark must be a point or a comma.</source>
        <translation>小數點符號必須是句點或逗號。</translation>
    </message>
    <message>
        <source>The header must be a line number from 1, or 0 for none.</source>
        <translation>標題列須為從 1 起算的行號，或以 0 表示沒有標題列。</translation>
    </message>
    <message>
        <source>Sheet “{name}”</source>
        <translation>工作表「{name}」</translation>
    </message>
    <message>
        <source>Separated by “{mark}”</source>
        <translation>以「{mark}」分隔</translation>
    </message>
    <message>
        <source>decimal commas</source>
        <translation>以逗號為小數點</translation>
    </message>
    <message>
        <source>header in line {line}</source>
        <translation>標題列在第 {line} 行</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>沒有標題列</translation>
    </message>
    <message>
        <source>lines without data skipped: {count}</source>
        <translation>已略過無資料的 {count} 行</translation>
    </message>
    <message>
        <source>No centres were given. Type them like this: 4,3; 5,3</source>
        <translation>未提供群集中心。請依此格式輸入：4,3; 5,3</translation>
    </message>
    <message>
        <source>“{cell}” may be one number or several. Write one number as {one}, and several as ({several}).</source>
        <translation>「{cell}」可能是一個數，也可能是幾個數。一個數請寫成 {one}，幾個數請寫成 ({several})。</translation>
    </message>
    <message>
        <source>Point {number} differs from the first in its number of values: {count} against {first}. Give each point the same number.</source>
        <translation>第 {number} 個點有 {count} 個值，但第 1 個點有 {first} 個。請讓每個點的值個數相同。</translation>
    </message>
    <message>
        <source>“{text}” is not a point. Write each point as numbers in brackets.</source>
        <translation>「{text}」不是一個點。請把每個點的座標寫在括號內。</translation>
    </message>
    <message>
        <source>“{name}” is damaged or is not a project. Open another copy.</source>
        <translation>「{name}」已損毀或不是專案檔。請開啟其他複本。</translation>
    </message>
    <message>
        <source>The project is too large to open. Make one from a sample of the rows.</source>
        <translation>專案太大，無法開啟。請抽取部分資料列另建專案。</translation>
    </message>
    <message>
        <source>A newer kmeans-gui saved this project. Update kmeans-gui to open it.</source>
        <translation>此專案由較新版的 kmeans-gui 儲存。請更新 kmeans-gui 後再開啟。</translation>
    </message>
    <message>
        <source>“{name}” is damaged, or holds pickled objects, which are unsafe to load. Save it again as an array of numbers.</source>
        <translation>「{name}」已損毀，或含有無法安全載入的 pickle 物件。請重新儲存為數值陣列。</translation>
    </message>
    <message>
        <source>Reading Parquet needs an extra package. Install it with: pip install pyarrow</source>
        <translation>讀取 Parquet 需要額外的套件。安裝指令：pip install pyarrow</translation>
    </message>
    <message>
        <source>Line {line} has a quotation mark that is never closed, or an enormous cell. Correct that line.</source>
        <translation>第 {line} 行有未成對的引號，或有過大的儲存格。請更正該行。</translation>
    </message>
    <message>
        <source>Line {line} has {count} cells, but the table has only {width} across. Correct that line, or choose another separator.</source>
        <translation>第 {line} 行有 {count} 個儲存格，但表格只有 {width} 欄。請更正該行，或改選其他分隔符號。</translation>
    </message>
    <message>
        <source>The new table needs the columns that were clustered: {names}. It has: {others}.</source>
        <translation>新表格須包含用來分群的欄：{names}。目前的欄為：{others}。</translation>
    </message>
    <message>
        <source>There is no column “{name}”. Give a number from 1 to {count} or one of: {names}.</source>
        <translation>沒有「{name}」這一欄。請指定 1 到 {count} 的欄號，或下列欄名之一：{names}。</translation>
    </message>
    <message>
        <source>“{name}” is damaged, has a password or is no workbook. Save it as XLSX or CSV.</source>
        <translation>「{name}」已損毀、設有密碼或不是活頁簿。請另存為 XLSX 或 CSV。</translation>
    </message>
    <message>
        <source>There is no sheet “{name}”. Choose one of: {names}.</source>
        <translation>沒有名為「{name}」的工作表。可選擇：{names}。</translation>
    </message>
    <message>
        <source>Cannot read “{path}”: {cause}. Check its name and permissions.</source>
        <translation>無法讀取「{path}」：{cause}。請檢查名稱與權限。</translation>
    </message>
    <message>
        <source>“{name}” is damaged or cut short. Save or download it again.</source>
        <translation>「{name}」已損毀或不完整。請重新儲存或下載。</translation>
    </message>
    <message>
        <source>This is a binary file, not a table. Save the data as CSV or XLSX.</source>
        <translation>這是二進位檔案，不是表格。請將資料儲存為 CSV 或 XLSX。</translation>
    </message>
    <message>
        <source>The file is not {encoding} text. Choose its encoding.</source>
        <translation>此檔案不是 {encoding} 文字檔。請選擇它的編碼。</translation>
    </message>
    <message>
        <source>A line of the file is megabytes long. Put each row on its own line.</source>
        <translation>檔案中有一行長達數 MB。請讓每筆資料各占一行。</translation>
    </message>
    <message>
        <source>Column “{name}” numbers the rows, so it is not a feature.</source>
        <translation>「{name}」欄是流水號，因此不當作特徵。</translation>
    </message>
    <message>
        <source>Column “{name}” looks like a key, so it is not a feature.</source>
        <translation>「{name}」欄看起來是識別碼，因此不當作特徵。</translation>
    </message>
    <message>
        <source>Column “{name}” holds codes with leading zeros or many digits, so it is not a feature.</source>
        <translation>「{name}」欄是以零開頭或位數很多的代碼，因此不當作特徵。</translation>
    </message>
    <message>
        <source>Column “{name}” holds dates, so it is not a feature.</source>
        <translation>「{name}」欄是日期，因此不當作特徵。</translation>
    </message>
    <message>
        <source>Column “{name}” looks like a known class, so it is not a feature.</source>
        <translation>「{name}」欄看起來是已知類別，因此不當作特徵。</translation>
    </message>
    <message>
        <source>Column “{name}” holds names or other text, so it is not a feature.</source>
        <translation>「{name}」欄是名稱或其他文字，因此不當作特徵。</translation>
    </message>
    <message>
        <source>Column “{name}” is empty, so it is not a feature.</source>
        <translation>「{name}」欄是空的，因此不當作特徵。</translation>
    </message>
    <message>
        <source>Column “{name}” is from an earlier clustering, so it is not a feature.</source>
        <translation>「{name}」欄來自先前的分群結果，因此不當作特徵。</translation>
    </message>
    <message>
        <source>Rows edited since the data was read: {count}.</source>
        <translation>讀入資料後編輯過的列數：{count}。</translation>
    </message>
    <message>
        <source>Rows deleted since the data was read: {count}.</source>
        <translation>讀入資料後刪除的列數：{count}。</translation>
    </message>
    <message>
        <source>k = {k} has the highest silhouette ({silhouette:.2f}).</source>
        <translation>k = {k} 時輪廓係數最高（{silhouette:.2f}）。</translation>
    </message>
    <message>
        <source>k = {k} has the highest silhouette ({silhouette:.2f}), and is the elbow.</source>
        <translation>k = {k} 時輪廓係數最高（{silhouette:.2f}），而且正是肘部。</translation>
    </message>
    <message>
        <source>k = {k} has the highest silhouette ({silhouette:.2f}), but its clusters barely part.</source>
        <translation>k = {k} 的輪廓係數最高（{silhouette:.2f}），但各群集之間的界線不明顯。</translation>
    </message>
    <message>
        <source>The silhouette is highest at k = {highest}, but all {k} clusters stand apart.</source>
        <translation>輪廓係數在 k = {highest} 時最高，但 {k} 個群集都彼此分明。</translation>
    </message>
    <message>
        <source>The silhouette is highest at k = {k}, where the range ends. Widen it to be sure.</source>
        <translation>輪廓係數在範圍的末端 k = {k} 最高。請擴大範圍加以確認。</translation>
    </message>
    <message>
        <source>At least {groups} groups stand apart. Widen the range of k.</source>
        <translation>至少有 {groups} 組彼此分明。請擴大 k 的範圍。</translation>
    </message>
    <message>
        <source>No clear clusters for k from {first} to {last}.</source>
        <translation>k 從 {first} 到 {last} 都沒有明顯的群集。</translation>
    </message>
    <message>
        <source>No k in this range has a silhouette, which needs 2 clusters and more rows than k.</source>
        <translation>此範圍內的 k 都無法計算輪廓係數：至少需要 2 個群集，且列數須大於 k。</translation>
    </message>
    <message>
        <source>A row or centre that is all zeros has no direction for the cosine distance. Remove it, or change the scaling or the distance.</source>
        <translation>全為零的列或中心沒有方向，無法計算餘弦距離。請將其移除，或變更縮放方式或距離。</translation>
    </message>
    <message>
        <source>The distance function must return one finite number, 0 or more.</source>
        <translation>距離函式必須傳回一個不小於 0 的有限數值。</translation>
    </message>
    <message>
        <source>In the manner of CLARA, swaps were shortlisted on a sample of {count} rows. J and the clusters are those of all rows.</source>
        <translation>仿照 CLARA，先以抽出的 {count} 列篩選候選交換。J 與各群集仍依全部的列計算。</translation>
    </message>
    <message>
        <source>{method} cannot use that distance. Choose one of: {names}.</source>
        <translation>{method} 無法使用該距離。可選擇：{names}。</translation>
    </message>
    <message>
        <source>{method} has no start called “{name}”. Choose one of: {names}.</source>
        <translation>{method} 沒有名為「{name}」的初始化方法。可選擇：{names}。</translation>
    </message>
    <message>
        <source>{method} has no γ. Leave it out.</source>
        <translation>{method} 沒有參數 γ，請將其省略。</translation>
    </message>
    <message>
        <source>γ must be a number above 0.</source>
        <translation>γ 必須是大於 0 的數。</translation>
    </message>
    <message>
        <source>k-means</source>
        <translation>k-means</translation>
    </message>
    <message>
        <source>sum of squared distances</source>
        <translation>距離平方和</translation>
    </message>
    <message>
        <source>squared distance</source>
        <translation>距離的平方</translation>
    </message>
    <message>
        <source>k-medians</source>
        <translation>k-medians</translation>
    </message>
    <message>
        <source>sum of Manhattan distances</source>
        <translation>曼哈頓距離總和</translation>
    </message>
    <message>
        <source>Manhattan distance</source>
        <translation>曼哈頓距離</translation>
    </message>
    <message>
        <source>Spherical k-means</source>
        <translation>球面 k-means</translation>
    </message>
    <message>
        <source>sum of cosine distances</source>
        <translation>餘弦距離總和</translation>
    </message>
    <message>
        <source>cosine distance</source>
        <translation>餘弦距離</translation>
    </message>
    <message>
        <source>k-medoids (PAM)</source>
        <translation>k-medoids（PAM）</translation>
    </message>
    <message>
        <source>sum of distances</source>
        <translation>距離總和</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>k-modes</source>
        <translation>k-modes</translation>
    </message>
    <message>
        <source>number of mismatches</source>
        <translation>不相符總數</translation>
    </message>
    <message>
        <source>mismatches</source>
        <translation>不相符數</translation>
    </message>
    <message>
        <source>k-prototypes</source>
        <translation>k-prototypes</translation>
    </message>
    <message>
        <source>sum of squared distances and γ × mismatches</source>
        <translation>距離平方與 γ × 不相符數的總和</translation>
    </message>
    <message>
        <source>squared distance + γ × mismatches</source>
        <translation>距離的平方 + γ × 不相符數</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>歐氏距離</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>曼哈頓距離</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>餘弦距離</translation>
    </message>
    <message>
        <source>Gower</source>
        <translation>Gower 距離</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>簡單配對</translation>
    </message>
    <message>
        <source>Euclidean and matching</source>
        <translation>歐氏距離與簡單配對</translation>
    </message>
    <message>
        <source>Say for each column, once, whether it holds categories.</source>
        <translation>請逐欄指明是否為類別欄，每欄一次。</translation>
    </message>
    <message>
        <source>Give one value for each clustered column.</source>
        <translation>請為用來分群的每一欄提供一個值。</translation>
    </message>
    <message>
        <source>Give at least one centre.</source>
        <translation>請至少提供一個群集中心。</translation>
    </message>
    <message>
        <source>Give each row the number of one of the centres.</source>
        <translation>請為每列指定其中一個中心的編號。</translation>
    </message>
    <message>
        <source>k must be a whole number from 1 to {most}.</source>
        <translation>k 必須是 1 到 {most} 的整數。</translation>
    </message>
    <message>
        <source>Every row has the same direction, so the cosine distance cannot part them.</source>
        <translation>所有列的方向都相同，餘弦距離無法將它們分開。</translation>
    </message>
    <message>
        <source>k is {k}, but there are only {count} distinct directions: to the cosine distance, rows in proportion are one point. Lower k or change the distance.</source>
        <translation>k 為 {k}，但相異的方向只有 {count} 個：依餘弦距離，成比例的列是同一個點。請降低 k 或變更距離。</translation>
    </message>
    <message>
        <source>k is {k}, but there is only 1 distinct point. Add points or use k = 1.</source>
        <translation>k 為 {k}，但相異的點只有 1 個。請新增點，或改用 k = 1。</translation>
    </message>
    <message>
        <source>k is {k}, but there are only {count} distinct points. Lower k to {count}.</source>
        <translation>k 為 {k}，但相異的點只有 {count} 個。請把 k 降為 {count}。</translation>
    </message>
    <message>
        <source>Give the values as rows of numbers, all of one length.</source>
        <translation>請逐列提供數值，各列長度相同。</translation>
    </message>
    <message>
        <source>The values are too large to square. Scale them down.</source>
        <translation>數值太大，無法取平方。請依比例縮小。</translation>
    </message>
    <message>
        <source>Some values are missing or infinite. Remove or replace them.</source>
        <translation>有遺漏值或無限大的值。請移除或取代。</translation>
    </message>
    <message>
        <source>There is nothing to cluster. Give at least one row and one column.</source>
        <translation>沒有可分群的資料。請至少提供一列一欄。</translation>
    </message>
    <message>
        <source>The values are too small to square. Scale them up.</source>
        <translation>數值太小，無法取平方。請依比例放大。</translation>
    </message>
    <message>
        <source>The most iterations must be a whole number, 1 or more.</source>
        <translation>迭代次數上限必須是不小於 1 的整數。</translation>
    </message>
    <message>
        <source>The tolerance must be a number, 0 or more.</source>
        <translation>收斂門檻必須是不小於 0 的數。</translation>
    </message>
    <message>
        <source>The tolerance must apply to J or to E.</source>
        <translation>收斂門檻只能用於 J 或 E。</translation>
    </message>
    <message>
        <source>The seed must be a whole number, 0 or more.</source>
        <translation>亂數種子必須是不小於 0 的整數。</translation>
    </message>
    <message>
        <source>The starting centres must be {k} × {columns} numbers (centres × columns), not {shape}.</source>
        <translation>初始群集中心必須是 {k} × {columns} 個數（中心數 × 欄數），而不是 {shape}。</translation>
    </message>
    <message>
        <source>k-means++</source>
        <translation>k-means++</translation>
    </message>
    <message>
        <source>First k rows</source>
        <translation>前 k 列</translation>
    </message>
    <message>
        <source>Random rows</source>
        <translation>隨機選列</translation>
    </message>
    <message>
        <source>Random in the bounding box</source>
        <translation>資料範圍內隨機</translation>
    </message>
    <message>
        <source>Farthest first</source>
        <translation>最遠點優先</translation>
    </message>
    <message>
        <source>Random partition</source>
        <translation>隨機分割</translation>
    </message>
    <message>
        <source>BUILD (greedy)</source>
        <translation>BUILD（貪婪法）</translation>
    </message>
    <message>
        <source>Huang’s (by frequency)</source>
        <translation>Huang 法（依次數）</translation>
    </message>
    <message>
        <source>Cao’s (by density)</source>
        <translation>Cao 法（依密度）</translation>
    </message>
    <message>
        <source>Some points are too close together to tell apart. Lower k.</source>
        <translation>有些點太過接近，無法區分。請降低 k。</translation>
    </message>
    <message>
        <source>The figure “{title}” does not apply here. Choose one of: {names}.</source>
        <translation>「{title}」圖在此不適用。可選擇：{names}。</translation>
    </message>
    <message>
        <source>{title} (unfinished run)</source>
        <translation>{title}（執行未完成）</translation>
    </message>
    <message>
        <source>{title} (estimated)</source>
        <translation>{title}（估計值）</translation>
    </message>
    <message>
        <source>The first {shown} of {count} category columns</source>
        <translation>{count} 個類別欄中的前 {shown} 個</translation>
    </message>
    <message>
        <source>Mean silhouette</source>
        <translation>平均輪廓係數</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布圖</translation>
    </message>
    <message>
        <source>Storyboard</source>
        <translation>分鏡圖</translation>
    </message>
    <message>
        <source>J by iteration</source>
        <translation>J 隨迭代的變化</translation>
    </message>
    <message>
        <source>E by iteration</source>
        <translation>E 隨迭代的變化</translation>
    </message>
    <message>
        <source>Silhouette of each row</source>
        <translation>各列的輪廓係數</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>群集剖面</translation>
    </message>
    <message>
        <source>Category shares</source>
        <translation>類別比例</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>資料</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>讀取方式</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>Rows clustered</source>
        <translation>納入分群的列數</translation>
    </message>
    <message>
        <source>Columns clustered</source>
        <translation>用來分群的欄</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Minimises</source>
        <translation>最小化目標</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>亂數種子</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>特徵縮放</translation>
    </message>
    <message>
        <source>Most iterations</source>
        <translation>迭代次數上限</translation>
    </message>
    <message>
        <source>{measure} drops by at most {tolerance}</source>
        <translation>{measure} 的降幅不超過 {tolerance}</translation>
    </message>
    <message>
        <source>Stops when</source>
        <translation>停止條件</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次數</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>feature</source>
        <translation>特徵</translation>
    </message>
    <message>
        <source>row name</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>known class</source>
        <translation>已知類別</translation>
    </message>
    <message>
        <source>from −1 to 1; higher is better</source>
        <translation>介於 −1 到 1；愈大愈好</translation>
    </message>
    <message>
        <source>higher is better</source>
        <translation>愈大愈好</translation>
    </message>
    <message>
        <source>lower is better</source>
        <translation>愈小愈好</translation>
    </message>
    <message>
        <source>{name}: {method} clustering</source>
        <translation>{name}：{method} 分群</translation>
    </message>
    <message>
        <source>{method} clustering</source>
        <translation>{method} 分群</translation>
    </message>
    <message>
        <source>With k = {k}, J is {J} after iteration {iteration}.</source>
        <translation>k = {k} 時，第 {iteration} 次迭代後 J 為 {J}。</translation>
    </message>
    <message>
        <source>Method and settings</source>
        <translation>方法與設定</translation>
    </message>
    <message>
        <source>How the centres moved</source>
        <translation>群集中心的移動過程</translation>
    </message>
    <message>
        <source>The centres started where they end, and did not move.</source>
        <translation>群集中心一開始就在最終位置，沒有移動。</translation>
    </message>
    <message>
        <source>The workbook lists every centre at every iteration.</source>
        <translation>活頁簿中列出了每次迭代的所有群集中心。</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>評估指標</translation>
    </message>
    <message>
        <source>criterion</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>meaning</source>
        <translation>意義</translation>
    </message>
    <message>
        <source>The choice of k</source>
        <translation>k 的選擇</translation>
    </message>
    <message>
        <source>Start for each k: {start}.</source>
        <translation>各個 k 的初始化方法：{start}。</translation>
    </message>
    <message>
        <source>The clusters</source>
        <translation>各群集的情形</translation>
    </message>
    <message>
        <source>The adjusted Rand index is {value}.</source>
        <translation>調整蘭德指數為 {value}。</translation>
    </message>
    <message>
        <source>Reproducing this result</source>
        <translation>重現此結果</translation>
    </message>
    <message>
        <source>The distance was a Python function, which the report cannot hold.</source>
        <translation>所用的距離是 Python 函式，無法寫入報告。</translation>
    </message>
    <message>
        <source>Run it in the folder that holds the data file.</source>
        <translation>請在資料檔案所在的資料夾中執行。</translation>
    </message>
    <message>
        <source>Save the project, or the Python script, to reproduce this run.</source>
        <translation>儲存專案或 Python 指令碼，即可重現本次執行。</translation>
    </message>
    <message>
        <source>The working, step by step</source>
        <translation>逐步計算過程</translation>
    </message>
    <message>
        <source>{name} is {curve} there and {run} here.</source>
        <translation>{name}：曲線上為 {curve}，本次執行為 {run}。</translation>
    </message>
    <message>
        <source>At k = {k} the curves show another clustering than this run&apos;s.</source>
        <translation>k = {k} 時，曲線所示的分群與本次執行的不同。</translation>
    </message>
    <message>
        <source>least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>greatest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>standard deviation</source>
        <translation>標準差</translation>
    </message>
    <message>
        <source>categories</source>
        <translation>類別數</translation>
    </message>
    <message>
        <source>column</source>
        <translation>欄</translation>
    </message>
    <message>
        <source>role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Shown: {rows} of {all_rows} rows, and {columns} of {all_columns} columns.</source>
        <translation>顯示 {all_rows} 列中的 {rows} 列、{all_columns} 欄中的 {columns} 欄。</translation>
    </message>
    <message>
        <source>A script cannot hold your distance function. Keep your own script.</source>
        <translation>指令碼無法包含你的距離函式。請保留你自己的指令碼。</translation>
    </message>
    <message>
        <source>This table is too large to copy inside a script. Export the script as a file, and the data is saved beside it.</source>
        <translation>表格太大，無法隨指令碼一起複製。請將指令碼匯出為檔案，資料會儲存在它旁邊。</translation>
    </message>
    <message>
        <source>Made by kmeans-gui {version}. Labels count from 0.</source>
        <translation>由 kmeans-gui {version} 產生。群集標籤從 0 起算。</translation>
    </message>
    <message>
        <source>A figure&apos;s width and height must be from {least:g} to {most:g} cm.</source>
        <translation>圖的寬度與高度必須介於 {least:g} 到 {most:g} 公分。</translation>
    </message>
    <message>
        <source>The dpi must be from {least} to {most}.</source>
        <translation>dpi 必須介於 {least} 到 {most}。</translation>
    </message>
    <message>
        <source>Give the legend&apos;s texts as a list, one for each entry.</source>
        <translation>請以串列指定圖例文字，每個項目一則。</translation>
    </message>
    <message>
        <source>{width} × {height} pixels is too large a figure. Lower its size or its dpi.</source>
        <translation>{width} × {height} 像素的圖太大。請縮小尺寸或降低 dpi。</translation>
    </message>
    <message>
        <source>Give what cluster or sweep returned, or the result of a Run.</source>
        <translation>請傳入 cluster 或 sweep 的傳回值，或 Run 的結果。</translation>
    </message>
    <message>
        <source>This export needs a run, not only a sweep. Run a clustering first.</source>
        <translation>這項匯出需要分群結果，只逐一嘗試 k 還不夠。請先執行分群。</translation>
    </message>
    <message>
        <source>The axes must be two of these columns: {names}.</source>
        <translation>座標軸必須是下列各欄中的兩欄：{names}。</translation>
    </message>
    <message>
        <source>No clear elbow.</source>
        <translation>沒有明顯的肘部。</translation>
    </message>
    <message>
        <source>The elbow is at k = {k}.</source>
        <translation>肘部在 k = {k}。</translation>
    </message>
    <message>
        <source>{method}, k = {k}. Start: {start}. Seed: {seed}. Rows: {rows}. Iterations: {iterations}.</source>
        <translation>{method}，k = {k}。初始化：{start}。亂數種子：{seed}。列數：{rows}。迭代次數：{iterations}。</translation>
    </message>
    <message>
        <source>{method}. Start: {start}. Seed: {seed}. Rows: {rows}.</source>
        <translation>{method}。初始化：{start}。亂數種子：{seed}。列數：{rows}。</translation>
    </message>
    <message>
        <source>Read as: {how}.</source>
        <translation>讀取方式：{how}。</translation>
    </message>
    <message>
        <source>--scale zscore would give the columns equal weight.</source>
        <translation>使用 --scale zscore 可讓各欄均衡。</translation>
    </message>
    <message>
        <source>Lines without data skipped: {count}.</source>
        <translation>已略過 {count} 行沒有資料的內容。</translation>
    </message>
    <message>
        <source>The silhouette is an estimate from a sample of the rows.</source>
        <translation>輪廓係數是抽取部分資料列所得的估計值。</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>群集中心</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>計算過程</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>命令列</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>A cell is longer than the {most} characters that Excel holds. Save as CSV.</source>
        <translation>有儲存格超過 Excel 的 {most} 個字元上限。請儲存為 CSV。</translation>
    </message>
    <message>
        <source>An Excel sheet holds at most {rows} rows and {columns} columns. Save as CSV.</source>
        <translation>Excel 工作表最多容納 {rows} 列、{columns} 欄。請儲存為 CSV。</translation>
    </message>
    <message>
        <source>There is nothing to export yet. Run a clustering first.</source>
        <translation>還沒有可匯出的內容。請先執行分群。</translation>
    </message>
    <message>
        <source>A {suffix} file cannot hold “{what}”. Use one of: {suffixes}.</source>
        <translation>{suffix} 檔案無法存放「{what}」。可用的格式：{suffixes}。</translation>
    </message>
    <message>
        <source>There is no export “{what}”. Choose one of: {names}.</source>
        <translation>沒有「{what}」這個匯出項目。可選擇：{names}。</translation>
    </message>
    <message>
        <source>“{what}” needs an --out of its own that ends with one of: {suffixes}.</source>
        <translation>「{what}」需要單獨的 --out，並以下列副檔名之一結尾：{suffixes}。</translation>
    </message>
    <message>
        <source>“{path}” is the input file, and is not replaced. Choose another name.</source>
        <translation>「{path}」是輸入檔，不會被覆寫。請改用其他名稱。</translation>
    </message>
    <message>
        <source>The name “{name}” does not say which format to write. End it with one of: {suffixes}.</source>
        <translation>無法從名稱「{name}」判斷要寫入的格式。請使用下列副檔名之一：{suffixes}。</translation>
    </message>
    <message>
        <source>A project cannot hold your distance function. Save the tables instead.</source>
        <translation>專案無法包含你的距離函式。請改為儲存表格。</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 活頁簿</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 影像</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 向量圖</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 動畫</translation>
    </message>
    <message>
        <source>HTML report</source>
        <translation>HTML 報告</translation>
    </message>
    <message>
        <source>Python script</source>
        <translation>Python 指令碼</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>專案</translation>
    </message>
    <message>
        <source>A place on this plot is not a whole row. Add rows in the Points table.</source>
        <translation>此圖上的位置無法決定完整的一列。請在「資料點」表格中新增列。</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>刪除列</translation>
    </message>
    <message>
        <source>Add row</source>
        <translation>新增列</translation>
    </message>
    <message>
        <source>Rename column</source>
        <translation>重新命名欄</translation>
    </message>
    <message>
        <source>While the assignment is held, k stays {k}.</source>
        <translation>固定指派時，k 維持為 {k}。</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>正在繪圖</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>圖已複製到剪貼簿。</translation>
    </message>
    <message>
        <source>The script is on the clipboard.</source>
        <translation>指令碼已複製到剪貼簿。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在匯出</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在讀取</translation>
    </message>
    <message>
        <source>It describes the run, not the trial position of the centre that you dragged.</source>
        <translation>其中描述的是本次執行，而不是你拖曳中心所試的位置。</translation>
    </message>
    <message>
        <source>Something went wrong inside kmeans-gui ({error}). Your work is kept. The details are in {log}.</source>
        <translation>kmeans-gui 發生內部錯誤（{error}）。你的工作內容已保留。詳情請見 {log}。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>“{name}” was changed elsewhere after you opened it, so it was not saved. Overwrite those changes, or use Save as to keep both.</source>
        <translation>「{name}」在您開啟後已在別處被修改，因此未儲存。可以覆寫那些修改，或用「另存新檔」同時保留兩份。</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>已儲存 {name}</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆寫</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在儲存</translation>
    </message>
    <message>
        <source>Pasted data</source>
        <translation>貼上的資料</translation>
    </message>
    <message>
        <source>Open it anyway</source>
        <translation>仍要開啟</translation>
    </message>
    <message>
        <source>Use {method}</source>
        <translation>使用 {method}</translation>
    </message>
    <message>
        <source>Show the row</source>
        <translation>顯示該列</translation>
    </message>
    <message>
        <source>Make the words gaps</source>
        <translation>將這些文字視為遺漏值</translation>
    </message>
    <message>
        <source>This run stopped at J = {J}. The best found is {best}, which is {share} lower.</source>
        <translation>本次執行停在 J = {J}。已知最佳為 {best}，低了 {share}。</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Column “{name}” dominates the distances.</source>
        <translation>距離主要由「{name}」欄決定。</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>標準化</translation>
    </message>
    <message>
        <source>This table is mostly categories, which this method leaves out.</source>
        <translation>此表格以類別欄為主，但此方法不使用類別欄。</translation>
    </message>
    <message>
        <source>Column “{name}” looks like years, not a measurement.</source>
        <translation>「{name}」欄看起來是年份，而不是測量值。</translation>
    </message>
    <message>
        <source>Ignore it</source>
        <translation>忽略此欄</translation>
    </message>
    <message>
        <source>Calculating</source>
        <translation>正在計算</translation>
    </message>
    <message>
        <source>Trying starts</source>
        <translation>正在嘗試各種初始化</translation>
    </message>
    <message>
        <source>Trying each k</source>
        <translation>正在逐一嘗試 k</translation>
    </message>
    <message>
        <source>Find best</source>
        <translation>尋找最佳解</translation>
    </message>
    <message>
        <source>Search cancelled. This is the best found so far.</source>
        <translation>已取消搜尋。這是目前找到的最佳結果。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>正在執行</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>還原</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>kmeans-gui closed with unsaved work. It has been kept.</source>
        <translation>kmeans-gui 上次關閉時有未儲存的內容，已為你保留。</translation>
    </message>
    <message>
        <source>There is not enough memory. Use fewer rows or columns.</source>
        <translation>記憶體不足。請減少列數或欄數。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重設</translation>
    </message>
    <message>
        <source>Finding the best clustering</source>
        <translation>正在尋找最佳分群</translation>
    </message>
    <message>
        <source>Placing centres</source>
        <translation>正在選取初始中心</translation>
    </message>
    <message>
        <source>Cancelled. Reset places the centres again.</source>
        <translation>已取消。按「重設」可重新選取初始中心。</translation>
    </message>
    <message>
        <source>Projecting</source>
        <translation>正在投影</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>單步</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>指派</translation>
    </message>
    <message>
        <source>New empty canvas</source>
        <translation>新增空白畫布</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Open a table or a project. You can also drop a file on the window.</source>
        <translation>開啟表格或專案。也可以把檔案拖放到視窗中。</translation>
    </message>
    <message>
        <source>Open with options…</source>
        <translation>以指定選項開啟…</translation>
    </message>
    <message>
        <source>Import options…</source>
        <translation>匯入選項…</translation>
    </message>
    <message>
        <source>Change the separator, decimal mark, encoding, header or sheet.</source>
        <translation>變更分隔符號、小數點符號、編碼、標題列或工作表。</translation>
    </message>
    <message>
        <source>Generate data…</source>
        <translation>產生資料…</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>儲存專案</translation>
    </message>
    <message>
        <source>Save project as…</source>
        <translation>另存專案…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Paste as new data</source>
        <translation>貼上為新資料</translation>
    </message>
    <message>
        <source>Delete the selected points.</source>
        <translation>刪除選取的點。</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全選</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>取消選取</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>欄位設定…</translation>
    </message>
    <message>
        <source>Choose which columns are features, row names or a known class.</source>
        <translation>選擇哪些欄當作特徵、列名或已知類別。</translation>
    </message>
    <message>
        <source>Caption…</source>
        <translation>說明文字…</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>選取並移動</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>新增一個點</translation>
    </message>
    <message>
        <source>Spray brush</source>
        <translation>噴槍</translation>
    </message>
    <message>
        <source>Click to add a point. The plot must show every feature.</source>
        <translation>按一下以新增一個點。圖中須顯示所有特徵。</translation>
    </message>
    <message>
        <source>Edit points</source>
        <translation>編輯點</translation>
    </message>
    <message>
        <source>Let the plot move, add and erase this file&apos;s points. Edited rows are marked.</source>
        <translation>允許在圖上移動、新增和擦除此檔案的點。編輯過的列會被標出。</translation>
    </message>
    <message>
        <source>Drag to pan, or drag a star or a point. A file&apos;s points need Edit points.</source>
        <translation>拖曳可平移檢視，也可拖曳星形或點。檔案中的點需先開啟「編輯點」。</translation>
    </message>
    <message>
        <source>Drag to spray points. The plot must show every feature.</source>
        <translation>拖曳以噴灑點。圖中須顯示所有特徵。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Click or drag to delete points.</source>
        <translation>按一下或拖曳即可刪除點。</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>Draw around points, then drag one to move them all, or press Delete.</source>
        <translation>圈選一些點，再拖曳其中一個即可一起移動，或按 Del 鍵刪除。</translation>
    </message>
    <message>
        <source>Snap to grid</source>
        <translation>貼齊格線</translation>
    </message>
    <message>
        <source>Assign each point to its nearest centre, then update the centres.</source>
        <translation>把每個點指派給最近的群集中心，然後更新中心。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>執行</translation>
    </message>
    <message>
        <source>Play the steps one by one.</source>
        <translation>逐步播放。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>執行到底</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>回到開頭</translation>
    </message>
    <message>
        <source>Start again from the start rule.</source>
        <translation>依初始化方法重新開始。</translation>
    </message>
    <message>
        <source>Search for the clustering with the lowest J.</source>
        <translation>搜尋 J 最小的分群結果。</translation>
    </message>
    <message>
        <source>Cancel work</source>
        <translation>取消工作</translation>
    </message>
    <message>
        <source>Half steps</source>
        <translation>半步模式</translation>
    </message>
    <message>
        <source>Make assigning and updating separate steps.</source>
        <translation>把指派與更新分成兩步。</translation>
    </message>
    <message>
        <source>Hold the assignment</source>
        <translation>固定指派</translation>
    </message>
    <message>
        <source>After a step, drag a centre while its points stay with it, and watch J.</source>
        <translation>執行一步後拖曳中心，各點的歸屬維持不變，觀察 J 的變化。</translation>
    </message>
    <message>
        <source>Type the starting centres…</source>
        <translation>輸入初始群集中心…</translation>
    </message>
    <message>
        <source>New seed</source>
        <translation>更換亂數種子</translation>
    </message>
    <message>
        <source>Draw the start again with another seed.</source>
        <translation>換一個亂數種子，重新抽取初始中心。</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>釘選本次執行</translation>
    </message>
    <message>
        <source>Keep this run&apos;s trails and curve, to compare with the next.</source>
        <translation>保留本次執行的軌跡與曲線，以便和下一次比較。</translation>
    </message>
    <message>
        <source>Check my answer…</source>
        <translation>核對我的答案…</translation>
    </message>
    <message>
        <source>Compare your own centres or labels with this run.</source>
        <translation>將你自己算出的中心或標籤與本次執行比較。</translation>
    </message>
    <message>
        <source>Assign another file…</source>
        <translation>指派其他檔案的資料…</translation>
    </message>
    <message>
        <source>Give each row of another file the nearest of these centres.</source>
        <translation>把另一個檔案的每一列指派給目前最近的群集中心。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>區域</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>軌跡</translation>
    </message>
    <message>
        <source>Spokes</source>
        <translation>中心連線</translation>
    </message>
    <message>
        <source>Known class as marker shape</source>
        <translation>以標記形狀表示已知類別</translation>
    </message>
    <message>
        <source>Always one scale for both axes</source>
        <translation>兩軸一律等比例</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>符合視窗</translation>
    </message>
    <message>
        <source>Show all the points.</source>
        <translation>顯示所有的點。</translation>
    </message>
    <message>
        <source>Larger or smaller tables</source>
        <translation>放大或縮小表格區</translation>
    </message>
    <message>
        <source>Presentation mode</source>
        <translation>簡報模式</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>依系統設定</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Figure…</source>
        <translation>圖表…</translation>
    </message>
    <message>
        <source>Animation…</source>
        <translation>動畫…</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>估計值</translation>
    </message>
    <message>
        <source>Labelled rows…</source>
        <translation>附群集標籤的資料…</translation>
    </message>
    <message>
        <source>Centres…</source>
        <translation>群集中心…</translation>
    </message>
    <message>
        <source>Centres by iteration…</source>
        <translation>各次迭代的群集中心…</translation>
    </message>
    <message>
        <source>Criteria for each k…</source>
        <translation>各個 k 的評估指標…</translation>
    </message>
    <message>
        <source>Excel workbook of all tables…</source>
        <translation>含所有表格的 Excel 活頁簿…</translation>
    </message>
    <message>
        <source>JSON…</source>
        <translation>JSON…</translation>
    </message>
    <message>
        <source>Report as PDF…</source>
        <translation>PDF 報告…</translation>
    </message>
    <message>
        <source>Report as a web page…</source>
        <translation>網頁報告…</translation>
    </message>
    <message>
        <source>Copy the scatter</source>
        <translation>複製散布圖</translation>
    </message>
    <message>
        <source>Copy as Python</source>
        <translation>複製為 Python 程式碼</translation>
    </message>
    <message>
        <source>How k-means works</source>
        <translation>k-means 的原理</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>About</source>
        <translation>關於</translation>
    </message>
    <message>
        <source>Assigned rows</source>
        <translation>指派結果</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>儲存…</translation>
    </message>
    <message>
        <source>Each row has its nearest centre, with the same scaling. Rows with a gap have none.</source>
        <translation>各列經相同的縮放後指派給最近的中心。含遺漏值的列不予指派。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>What to plot</source>
        <translation>繪圖內容</translation>
    </message>
    <message>
        <source>Cluster plot</source>
        <translation>群集圖表</translation>
    </message>
    <message>
        <source>Double-click a name to edit it.</source>
        <translation>按兩下名稱即可編輯。</translation>
    </message>
    <message>
        <source>No point has a cluster yet. Press Step or Finish.</source>
        <translation>還沒有點被分到群集。請按「單步」或「執行到底」。</translation>
    </message>
    <message>
        <source>Adjusted Rand index: {value}</source>
        <translation>調整蘭德指數：{value}</translation>
    </message>
    <message>
        <source>The silhouette needs at least two clusters, and fewer than there are points.</source>
        <translation>輪廓係數至少需要兩個群集，且群集數須少於點數。</translation>
    </message>
    <message>
        <source>category feature</source>
        <translation>類別特徵</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄位設定</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>欄</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>前幾個值</translation>
    </message>
    <message>
        <source>Only features are clustered. A known class is compared with the result.</source>
        <translation>只有特徵會用來分群。已知類別則用來與結果比較。</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy a table or points first.</source>
        <translation>沒有可貼上的文字。請先複製表格或點。</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>有未儲存的內容</translation>
    </message>
    <message>
        <source>Save your changes as a project first?</source>
        <translation>要先將變更儲存為專案嗎？</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Steps a second: {speed}</source>
        <translation>每秒步數：{speed}</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>Drag to any step of the run.</source>
        <translation>拖曳即可跳到執行的任何一步。</translation>
    </message>
    <message>
        <source>Compare with structureless data. This takes several times as long.</source>
        <translation>與沒有群集結構的資料比較。所需時間會增為數倍。</translation>
    </message>
    <message>
        <source>Criterion against k</source>
        <translation>指標隨 k 的變化</translation>
    </message>
    <message>
        <source>Press Compute under Choose k.</source>
        <translation>請按「選擇 k」下的「計算」。</translation>
    </message>
    <message>
        <source>Plot J or E</source>
        <translation>繪製 J 或 E</translation>
    </message>
    <message>
        <source>Smallest k</source>
        <translation>k 的最小值</translation>
    </message>
    <message>
        <source>Largest k</source>
        <translation>k 的最大值</translation>
    </message>
    <message>
        <source>Overlay this start</source>
        <translation>疊加目前的初始化</translation>
    </message>
    <message>
        <source>Lay the curve from the current start rule over the best found.</source>
        <translation>把目前初始化方法的曲線疊在已知最佳的曲線上。</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>計算</translation>
    </message>
    <message>
        <source>Try each k in the range.</source>
        <translation>逐一嘗試範圍內的 k。</translation>
    </message>
    <message>
        <source>Click to take that k.</source>
        <translation>按一下即可採用該 k 值。</translation>
    </message>
    <message>
        <source>Press Compute to try each k.</source>
        <translation>按「計算」逐一嘗試 k。</translation>
    </message>
    <message>
        <source>Rows: {rows} · Columns used: {used} of {columns}</source>
        <translation>{rows} 列 · 使用 {columns} 欄中的 {used} 欄</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>匯出圖表</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>X label</source>
        <translation>X 軸標籤</translation>
    </message>
    <message>
        <source>Y label</source>
        <translation>Y 軸標籤</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Dots per inch</source>
        <translation>解析度（dpi）</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>圖例</translation>
    </message>
    <message>
        <source>Print style: greys and markers</source>
        <translation>列印樣式：灰階加標記</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Legend entry {number}</source>
        <translation>圖例項目 {number}</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在繪圖…</translation>
    </message>
    <message>
        <source>Tables and projects</source>
        <translation>表格與專案</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>“{name}” exists already. Replace it?</source>
        <translation>「{name}」已存在。要取代嗎？</translation>
    </message>
    <message>
        <source>Generate data</source>
        <translation>產生資料</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形狀</translation>
    </message>
    <message>
        <source>Number of points</source>
        <translation>點數</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>組數</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>維度</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>分散程度</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>產生</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>k-means splits n points into k clusters so as to make the criterion function J = Σ‖x − c‖² small: the sum of squared distances from each point x to its cluster centre c. J is also written w. E is the same sum without the squares.</source>
        <translation>k-means 把 n 個點分成 k 個群集，使準則函數 J = Σ‖x − c‖² 盡量小。J 是每個點 x 到所屬群集中心 c 的距離平方和，也記作 w。E 則是不取平方的距離總和。</translation>
    </message>
    <message>
        <source>The method</source>
        <translation>演算法</translation>
    </message>
    <message>
        <source>Choose k starting centres. Then repeat two steps. Assign: each point joins its nearest centre; in a tie, the lowest cluster number wins. Update: each centre moves to the mean of its points. Neither step can raise J, so the run ends. The iteration that confirms that nothing changed is counted. A cluster left empty takes the point farthest from its own centre.</source>
        <translation>先選取 k 個初始群集中心，再重複下列兩個步驟。指派：每個點歸入最近的中心；距離相等時，取編號最小的群集。更新：每個中心移到群集內各點的平均位置。這兩個步驟都不會使 J 變大，所以演算法必定會結束。確認不再變動的那一次迭代也計入迭代次數。出現空群集時，它會接收離所屬中心最遠的點。</translation>
    </message>
    <message>
        <source>The cost</source>
        <translation>時間複雜度</translation>
    </message>
    <message>
        <source>Each iteration measures n points against k centres, so t iterations cost O(k·n·t) distances. t is usually a few dozen at most.</source>
        <translation>每次迭代要計算 n 個點到 k 個中心的距離，因此 t 次迭代共需 O(k·n·t) 次距離計算。t 通常頂多數十。</translation>
    </message>
    <message>
        <source>Choosing k</source>
        <translation>如何選擇 k</translation>
    </message>
    <message>
        <source>J falls as k grows, so the least J cannot choose k. The elbow method takes the k after which J falls much more slowly. The silhouette, from −1 to 1, says how much nearer points are to their own cluster than to the next.</source>
        <translation>J 會隨 k 增加而下降，所以不能以 J 最小來選擇 k。肘部法則選的是 J 的下降自此明顯趨緩的那個 k。輪廓係數介於 −1 到 1，表示各點離所屬群集比離最近的其他群集近多少。</translation>
    </message>
    <message>
        <source>The limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>A run ends in a local optimum that depends on its start; Find best searches for a better one. k-means expects round clusters of similar size, is pulled by outliers, and lets a column of large numbers decide everything unless you standardise. It finds k clusters even where there are none. For outliers try k-medoids, and for categories k-modes. The Examples menu demonstrates each limit.</source>
        <translation>演算法會收斂到局部最佳解，結果取決於初始中心；「尋找最佳解」會搜尋更好的結果。k-means 假設各群集呈球形且大小相近，容易受離群值影響；若不標準化，數值大的欄會決定一切。即使資料中沒有群集，它也會分出 k 個。有離群值時可試試 k-medoids，類別資料則可試試 k-modes。「範例」選單示範了每一項限制。</translation>
    </message>
    <message>
        <source>If your answer differs</source>
        <translation>如果你的答案不同</translation>
    </message>
    <message>
        <source>Compare the starts, the tie rule, and whether you summed distances (E) or their squares (J). Libraries often restart several times, or assign once more after the last update. The Working tab writes out each step, and Check my answer finds where you part.</source>
        <translation>請比較初始中心、距離相等時的規則，以及加總的是距離（E）還是距離的平方（J）。函式庫往往會重新初始化好幾次，或在最後一次更新後再指派一次。「計算過程」分頁列出了每一步，「核對我的答案」可找出分歧之處。</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滾輪</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Drag the background, or with the right button</source>
        <translation>拖曳背景，或按住右鍵拖曳</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Drag a star</source>
        <translation>拖曳星號</translation>
    </message>
    <message>
        <source>Set the starting centres</source>
        <translation>設定初始群集中心</translation>
    </message>
    <message>
        <source>Shift + click</source>
        <translation>Shift + 按一下</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>加入選取範圍</translation>
    </message>
    <message>
        <source>Letters, arrows and Space act while the plot has the keyboard; Esc gives it back.</source>
        <translation>字母鍵、方向鍵與空白鍵在圖取得鍵盤焦點時才有作用；按 Esc 可把焦點交還給圖。</translation>
    </message>
    <message>
        <source>A k-means workbench, free under the MIT licence.</source>
        <translation>k-means 分群工作台，採用 MIT 授權的自由軟體。</translation>
    </message>
    <message>
        <source>Built on Qt, pyqtgraph, NumPy, Numba, pandas and matplotlib.</source>
        <translation>以 Qt、pyqtgraph、NumPy、Numba、pandas 與 matplotlib 打造。</translation>
    </message>
    <message>
        <source>The Chinese translations were made by a language model.</source>
        <translation>中文翻譯由語言模型完成。</translation>
    </message>
    <message>
        <source>Import options</source>
        <translation>匯入選項</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自動偵測</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符號</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>句點：1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>逗號：1.234,5</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小數點符號</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>編碼</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>0 means no header</source>
        <translation>0 表示沒有標題列</translation>
    </message>
    <message>
        <source>Header line</source>
        <translation>標題列行號</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Cluster</source>
        <translation>分群(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>Ex&amp;amples</source>
        <translation>範例(&amp;A)</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>匯出(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>Textbook exercises</source>
        <translation>課本習題</translation>
    </message>
    <message>
        <source>Demonstrations</source>
        <translation>教學示範</translation>
    </message>
    <message>
        <source>Real data</source>
        <translation>真實資料</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近開啟</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>佈景主題</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重新命名…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>簡報</translation>
    </message>
    <message>
        <source>→ step · ← back · Enter run · Home start · P pin · N new start · B find best · Esc leave</source>
        <translation>→ 單步 · ← 上一步 · Enter 執行 · Home 回到開頭 · P 釘選 · N 換初始中心 · B 尋找最佳解 · Esc 離開</translation>
    </message>
    <message>
        <source>What the X axis shows</source>
        <translation>X 軸顯示的內容</translation>
    </message>
    <message>
        <source>What the Y axis shows</source>
        <translation>Y 軸顯示的內容</translation>
    </message>
    <message>
        <source>Scatter of points and centres</source>
        <translation>資料點與群集中心的散布圖</translation>
    </message>
    <message>
        <source>Click to add points, or drop a file here.</source>
        <translation>按一下即可新增點，或把檔案拖放到這裡。</translation>
    </message>
    <message>
        <source>The number of clusters</source>
        <translation>群集的數目</translation>
    </message>
    <message>
        <source>Where the centres start</source>
        <translation>初始群集中心的選取方法</translation>
    </message>
    <message>
        <source>The weight of one mismatch; clear it for the default</source>
        <translation>每個不相符項目的權重；留白則使用預設值</translation>
    </message>
    <message>
        <source>One seed always gives one result</source>
        <translation>相同的種子一定得到相同的結果</translation>
    </message>
    <message>
        <source>When the run stops</source>
        <translation>執行何時停止</translation>
    </message>
    <message>
        <source>The drop at or below which the run stops</source>
        <translation>降幅不超過此值時停止執行</translation>
    </message>
    <message>
        <source>The most iterations</source>
        <translation>迭代次數上限</translation>
    </message>
    <message>
        <source>The seed, the stop rule, and the method&apos;s own settings</source>
        <translation>亂數種子、停止條件和該方法的專有設定</translation>
    </message>
    <message>
        <source>Fill gaps with the mean</source>
        <translation>以平均數填補遺漏值</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Stop when</source>
        <translation>停止條件</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>最多</translation>
    </message>
    <message>
        <source>iterations</source>
        <translation>次迭代</translation>
    </message>
    <message>
        <source>Seed {seed}</source>
        <translation>種子 {seed}</translation>
    </message>
    <message>
        <source>Nothing changes</source>
        <translation>不再變動</translation>
    </message>
    <message>
        <source>J drops by ≤ ε</source>
        <translation>J 的降幅 ≤ ε</translation>
    </message>
    <message>
        <source>E drops by ≤ ε</source>
        <translation>E 的降幅 ≤ ε</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>「{text}」不是數值。</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>複製為 Markdown</translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <translation>複製為 LaTeX</translation>
    </message>
    <message>
        <source>Edited since the data was read</source>
        <translation>讀入資料後編輯過</translation>
    </message>
    <message>
        <source>That is too much to copy. Select fewer rows, or export.</source>
        <translation>內容太多，無法複製。請少選幾列，或改用匯出。</translation>
    </message>
    <message>
        <source>Runs of each</source>
        <translation>每種方法的執行次數</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Click a dot to replay that run.</source>
        <translation>按一下圓點即可重播該次執行。</translation>
    </message>
    <message>
        <source>Press Compare to try each kind of start.</source>
        <translation>按「比較」嘗試各種初始化方法。</translation>
    </message>
    <message>
        <source>One centre to a line, in the data&apos;s units: {columns}. The number of lines sets k.</source>
        <translation>每行一個中心，採用資料的原始單位：{columns}。行數即為 k。</translation>
    </message>
    <message>
        <source>Starting centres</source>
        <translation>初始群集中心</translation>
    </message>
    <message>
        <source>Start from these</source>
        <translation>從這些中心開始</translation>
    </message>
    <message>
        <source>Try these</source>
        <translation>試用這些中心</translation>
    </message>
    <message>
        <source>One centre to a line, in the data&apos;s units: {columns}. Each point keeps its cluster.</source>
        <translation>每行一個中心，使用資料的原始單位：{columns}。各點所屬的群集不變。</translation>
    </message>
    <message>
        <source>Paste your final centres, a cluster label for each row, or the rows of each cluster in braces, as you or your program wrote them. Order and numbering do not matter.</source>
        <translation>貼上你最後得到的群集中心、每一列的群集標籤，或以大括號括住的各群集列號；照你手寫或程式輸出的樣子即可。群集的順序與編號不影響核對。</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>核對我的答案</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>核對</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在核對</translation>
    </message>
    <message>
        <source>Say what to watch. Saved with a project, it makes a demonstration of your own.</source>
        <translation>寫下觀察重點。隨專案儲存後，就成為你自己的教學示範。</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>說明文字</translation>
    </message>
    <message>
        <source>Set caption</source>
        <translation>設定說明文字</translation>
    </message>
    <message>
        <source>What the table shows</source>
        <translation>表格顯示的內容</translation>
    </message>
    <message>
        <source>The step written out</source>
        <translation>這一步的詳細計算</translation>
    </message>
    <message>
        <source>Squared distances</source>
        <translation>距離的平方</translation>
    </message>
    <message>
        <source>Give {option} one of: {choices}</source>
        <translation>請將 {option} 設為下列其中之一：{choices}</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>報告</translation>
    </message>
    <message>
        <source>Line {line} may be a header of numbers, or a row. Say which.</source>
        <translation>第 {line} 行可能是由數字組成的標題列，也可能是資料。請指明。</translation>
    </message>
    <message>
        <source>This is a web page, not a table. Open it in Excel and save it as XLSX.</source>
        <translation>這是網頁，不是表格。請用 Excel 開啟並另存為 XLSX。</translation>
    </message>
    <message>
        <source>The numbers are printed rounded, with the common factor {factor}. Save them in full, as MATLAB&apos;s writematrix does.</source>
        <translation>這些數經過捨入，並帶有公因數 {factor}。請儲存完整數值，例如使用 MATLAB 的 writematrix。</translation>
    </message>
    <message>
        <source>The project is damaged: its run does not fit its table. Open another copy.</source>
        <translation>專案已損毀：其中的執行與表格不符。請開啟其他複本。</translation>
    </message>
    <message>
        <source>Unfinished run</source>
        <translation>未完成的執行</translation>
    </message>
    <message>
        <source>Finish the run</source>
        <translation>執行到底</translation>
    </message>
    <message>
        <source>Use the frame in view</source>
        <translation>使用目前這一步</translation>
    </message>
    <message>
        <source>In view: {step}. The clusters may still change.</source>
        <translation>目前顯示：{step}。各群集仍可能變動。</translation>
    </message>
    <message>
        <source>No step has been taken, so each row has only its nearest starting centre.</source>
        <translation>尚未執行任何一步，各列只有離它最近的初始群集中心。</translation>
    </message>
    <message>
        <source>Finish it to get the result. The frame in view is marked as unfinished.</source>
        <translation>執行到底即可得到結果。若使用目前這一步，會標明執行未完成。</translation>
    </message>
    <message>
        <source>{method} has no {name}. Leave it out.</source>
        <translation>{method} 沒有 {name}。請去掉它。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Give a whole number, {least} or more.</source>
        <translation>請輸入不小於 {least} 的整數。</translation>
    </message>
    <message>
        <source>Give a whole number from {least} to {most}.</source>
        <translation>請輸入 {least} 到 {most} 之間的整數。</translation>
    </message>
    <message>
        <source>Give a number above {least:g}.</source>
        <translation>請輸入大於 {least:g} 的數。</translation>
    </message>
    <message>
        <source>Give a number, {least:g} or more.</source>
        <translation>請輸入不小於 {least:g} 的數。</translation>
    </message>
    <message>
        <source>Give a finite number.</source>
        <translation>請輸入有限的數。</translation>
    </message>
    <message>
        <source>Choose one of: {names}.</source>
        <translation>請從以下選擇一個：{names}。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>頁面</translation>
    </message>
</context>
</TS>
